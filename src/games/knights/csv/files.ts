import { InputError } from '../../../core/errors.js';
import { guardCell, makeTable, unguardCell } from '../../../core/text/csv.js';
import { type FortuneRecord, type KnightRecord, MAX_FIGURE, MAX_XP, type MobRecord } from '../model/attributes.js';
import type { Decks } from '../model/game-data.js';
import {
  type Fault,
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

/** Is told what a Trait column says of a record. Only the Expedition has a use for it. */
export type OnTrait = (record: MobRecord, trait: string, line: number) => void;

/** Reads a roster. Throws `InputError` with every bad row. */
export function parseRoster(text: string, onTrait?: OnTrait): { knights: KnightRecord[]; warnings: string[] } {
  const { records, warnings } = readRoster(splitRows(text), onTrait);
  return { knights: records, warnings };
}

/** Does the work of `parseRoster`, and also tells where in the file each knight stands. */
export function readRoster(rows: readonly Row[], onTrait?: OnTrait): Table<KnightRecord> {
  if (isGameData(rows)) throw new InputError('this holds monsters and fortunes: it is game data, not a roster.');
  const table = readTable(rows, [...FIGURES, 'xp'], (cell, line) => noteTrait(readKnight(cell), cell, line, onTrait));
  if (table.records.length === 0) throw new InputError('there are no knights in it.');
  return table;
}

/** Reads monsters and fortunes. Throws `InputError` with every bad row. */
export function parseGameData(
  text: string,
  onTrait?: OnTrait,
): { monsters: MobRecord[]; fortunes: FortuneRecord[]; warnings: string[] } {
  const rows = splitRows(text);
  if (rows.some(({ cells }) => isDie(cells[4])) && !rows.some(({ cells }) => cells.some(isKind))) {
    throw new InputError('no row is a MOB or a FORTUNE: this looks like a roster, not game data.');
  }
  const { records, warnings } = readTable(rows, ['kind', ...FIGURES], (cell, line) =>
    cell('kind', readKind) === 'monster'
      ? { monster: noteTrait(readMob(cell), cell, line, onTrait) }
      : { fortune: readFortune(cell) },
  );
  const monsters = records.flatMap(({ monster }) => monster ?? []);
  const fortunes = records.flatMap(({ fortune }) => fortune ?? []);
  if (monsters.length === 0) throw new InputError('there is no monster (a MOB row) in it.');
  if (fortunes.length === 0) throw new InputError('there is no FORTUNE row in it.');
  return { monsters, fortunes, warnings };
}

/** Writes the six columns that other Knights of Legend programs read. */
export function makeRoster(knights: readonly KnightRecord[]): string {
  return makeTable(knights.map((knight) => [...cellsOf(knight), knight.xp]));
}

/** Whether two lists have the same knights in the same order. Their XP may differ. */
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

/** Whether a roster's text or game data's, for a front end that is handed files without being told which. */
export function looksLikeGameData(text: string): boolean {
  return isGameData(splitRows(text));
}

/** A knight may be called Fortune, but then his row has no second word in it. */
function isGameData(rows: readonly Row[]): boolean {
  const figured = rows.filter(({ cells, commented }) => !commented && cells.some(isNumber));
  const isWord = (cell: string): boolean => cell !== '' && !isNumber(cell) && !isDie(cell);
  const kinded = figured.filter(({ cells }) => cells.some(isKind) && cells.filter(isWord).length > 1);
  return kinded.length > figured.length / 2;
}

function noteTrait<Fighter extends MobRecord>(
  record: Fighter,
  cell: CellReader,
  line: number,
  onTrait: OnTrait | undefined,
): Fighter {
  const trait = onTrait && cell('trait', unguardCell);
  if (trait && trait !== '-') onTrait(record, trait, line);
  return record;
}

/** A spread would be neater, but slows a large roster. */
function readKnight(cell: CellReader): KnightRecord {
  return Object.assign(readMob(cell), { xp: cell('xp', (xp) => readNumber(xp || '0', 0, MAX_XP)) });
}

function readMob(cell: CellReader): MobRecord {
  return readFigures(cell, 1, readDie);
}

function readFortune(cell: CellReader): FortuneRecord {
  return readFigures(cell, -MAX_FIGURE, readOptionalDie);
}

function readFigures<Die>(
  cell: CellReader,
  leastHealth: number,
  readItsDie: (text: string) => Die | Fault,
): Omit<MobRecord, 'damageDie'> & { damageDie: Die } {
  return {
    name: cell('name', readName),
    maxHp: cell('health', (text) => readNumber(text, leastHealth, MAX_FIGURE)),
    armor: cell('armor', (text) => readNumber(text, -MAX_FIGURE, MAX_FIGURE)),
    hitModifier: cell('hit modifier', (text) => readNumber(text, -MAX_FIGURE, MAX_FIGURE)),
    damageDie: cell('die', readItsDie),
  };
}
