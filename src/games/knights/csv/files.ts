import { InputError } from '../../../core/errors.js';
import { guardCell, makeTable, unguardCell } from '../../../core/text/csv.js';
import { printable } from '../../../core/text/format.js';
import { type FortuneRecord, type KnightRecord, MAX_FIGURE, MAX_XP, type MobRecord } from '../model/attributes.js';
import type { Decks } from '../model/game-data.js';
import {
  type CellFault,
  isDie,
  isKind,
  isNumber,
  readDie,
  readKind,
  readName,
  readNumber,
  readOptionalDie,
} from './cells.js';
import type { Column } from './columns.js';
import { type Row, splitRows } from './rows.js';
import { type CellReader, readTable, type Table } from './table.js';

const FIGURES: readonly Column[] = ['name', 'health', 'armor', 'hit modifier', 'die'];

export type TraitCell = { readonly name: string; readonly line: number } | undefined;

/** Parses a CSV file of knights. `traits[i]` belongs to `knights[i]`. Throws one `InputError` for all bad rows. */
export function parseRoster(text: string): { knights: KnightRecord[]; traits: TraitCell[]; warnings: string[] } {
  const table = readRoster(splitRows(text));
  return { knights: table.records, traits: traitsIn(table), warnings: table.warnings };
}

/** Reads knights from CSV rows. The result also says which row each knight came from. */
export function readRoster(rows: readonly Row[]): Table<KnightRecord> {
  if (isGameData(rows)) throw new InputError('this holds monsters and fortunes: it is game data, not a roster.');
  const table = readTable(rows, [...FIGURES, 'xp'], readKnight);
  if (table.records.length === 0) throw new InputError('there are no knights in it.');
  return table;
}

/** Parses a CSV file of monsters and fortune cards. `traits[i]` belongs to `monsters[i]`. Throws `InputError`. */
export function parseGameData(text: string): Decks & { traits: TraitCell[]; warnings: string[] } {
  const rows = splitRows(text);
  if (rows.some(({ cells }) => isDie(cells[4])) && !rows.some(({ cells }) => cells.some(isKind))) {
    throw new InputError('no row is a MOB or a FORTUNE: this looks like a roster, not game data.');
  }
  const table = readTable(rows, ['kind', ...FIGURES], (cell) =>
    cell('kind', readKind) === 'monster'
      ? { monster: readFigures(cell, 1, readDie) }
      : { fortune: readFigures(cell, -MAX_FIGURE, readOptionalDie) },
  );
  const monsters = table.records.flatMap(({ monster }) => monster ?? []);
  const fortunes = table.records.flatMap(({ fortune }) => fortune ?? []);
  if (monsters.length === 0) throw new InputError('there is no monster (a MOB row) in it.');
  if (fortunes.length === 0) throw new InputError('there is no FORTUNE row in it.');
  const traits = traitsIn(table).filter((_, index) => table.records[index]?.monster);
  return { monsters, fortunes, traits, warnings: table.warnings };
}

/** Writes the knights as CSV, in the six columns that other programs for the game Knights of Legend can read. */
export function makeRoster(knights: readonly KnightRecord[]): string {
  return makeTable(knights.map((knight) => [...cellsOf(knight), knight.xp]));
}

/** Returns whether two lists have the same knights in the same order. Their XP may differ. */
export function sameKnights(some: readonly KnightRecord[], others: readonly KnightRecord[]): boolean {
  const describe = (knights: readonly KnightRecord[]): string => JSON.stringify(knights.map(cellsOf));
  return describe(some) === describe(others);
}

export function makeGameData({ monsters, fortunes }: Decks): string {
  return makeTable([
    ...monsters.map((monster) => ['MOB', ...cellsOf(monster)]),
    ...fortunes.map((fortune) => ['FORTUNE', ...cellsOf(fortune)]),
  ]);
}

function cellsOf({ name, maxHp, armor, hitModifier, damageDie }: FortuneRecord): (string | number)[] {
  return [guardCell(name), maxHp, armor, hitModifier, damageDie ?? '-'];
}

/** Returns true if the CSV text holds monsters and fortune cards, and false if it seems to hold knights. */
export function looksLikeGameData(text: string): boolean {
  return isGameData(splitRows(text));
}

/** Returns whether most rows have a type (MOB or FORTUNE) and a name too. A knight named Fortune has only a name. */
function isGameData(rows: readonly Row[]): boolean {
  const figured = rows.filter(({ cells, commented }) => !commented && cells.some(isNumber));
  const isWord = (cell: string): boolean => cell !== '' && !isNumber(cell) && !isDie(cell);
  const kinded = figured.filter(({ cells }) => cells.some(isKind) && cells.filter(isWord).length > 1);
  return kinded.length > figured.length / 2;
}

function traitsIn({ layout, recordRows }: Table<unknown>): TraitCell[] {
  if (!layout.includes('trait')) return [];
  return recordRows.map(({ cells, line }) => {
    const name = unguardCell(printable(cells[layout.indexOf('trait')] ?? ''));
    return name && name !== '-' ? { name, line } : undefined;
  });
}

/** `Object.assign` is used here because a spread makes a large roster load more slowly. */
function readKnight(cell: CellReader): KnightRecord {
  return Object.assign(readFigures(cell, 1, readDie), { xp: cell('xp', (xp) => readNumber(xp || '0', 0, MAX_XP)) });
}

function readFigures<Die>(
  cell: CellReader,
  leastHealth: number,
  readItsDie: (text: string) => Die | CellFault,
): Omit<MobRecord, 'damageDie'> & { damageDie: Die } {
  return {
    name: cell('name', readName),
    maxHp: cell('health', (text) => readNumber(text, leastHealth, MAX_FIGURE)),
    armor: cell('armor', (text) => readNumber(text, -MAX_FIGURE, MAX_FIGURE)),
    hitModifier: cell('hit modifier', (text) => readNumber(text, -MAX_FIGURE, MAX_FIGURE)),
    damageDie: cell('die', readItsDie),
  };
}
