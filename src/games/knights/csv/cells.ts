import { unguardCell } from '../../../core/text/csv.js';
import { figure, quote } from '../../../core/text/format.js';
import { DiceType, MAX_NAME } from '../model/attributes.js';

/** Why a cell can't be read. The text completes "the health …". */
export class Fault {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

export type RowKind = 'monster' | 'fortune';

const MISSING = new Fault('is missing.');
const DICE = Object.values(DiceType);
const DASHES = /[\u2010-\u2015\u2212\ufe63\uff0d]/g;
const NUMBER = /^([+-]?) ?(\d+|\d{1,3}(?: \d{3})+)(?:[.,](\d*))?$/;
const KINDS: ReadonlyMap<string, RowKind> = new Map([
  ['mob', 'monster'],
  ['monster', 'monster'],
  ['fortune', 'fortune'],
]);

export function isNumber(cell = ''): boolean {
  return NUMBER.test(cell.replace(DASHES, '-'));
}

export function isDie(cell = ''): boolean {
  return /^\d*d\d+$/i.test(cell);
}

export function isKind(cell = ''): boolean {
  return KINDS.has(cell.toLowerCase());
}

export function readKind(cell: string): RowKind | Fault {
  if (!cell) return MISSING;
  return KINDS.get(cell.toLowerCase()) ?? new Fault(`must be MOB or FORTUNE, not ${quote(cell)}.`);
}

export function readNumber(cell: string, least: number, most: number): number | Fault {
  if (!cell) return MISSING;
  const [, sign, digits = '', decimals = ''] = NUMBER.exec(cell.replace(DASHES, '-')) ?? [];
  if (!digits) return new Fault(`must be a whole number, not ${quote(cell)}.`);
  if (decimals.length === 3 && /^[1-9]\d{0,2}$/.test(digits)) {
    return new Fault(`${quote(cell)} could be thousands or a fraction. Write it with digits alone.`);
  }
  if (/[1-9]/.test(decimals)) return new Fault(`must be a whole number, not the fraction ${quote(cell)}.`);
  const value = Number(sign + digits.replaceAll(' ', '')) || 0;
  if (value >= least && value <= most) return value;
  return new Fault(`must be from ${figure(least)} to ${figure(most)}, not ${quote(cell)}.`);
}

export function readDie(cell: string): DiceType | Fault {
  if (!cell) return MISSING;
  const name = cell.toUpperCase().replace(/^1D/, 'D');
  const die = DICE.find((each) => each === name);
  return die ?? new Fault(`must be D4, D6, D8, D10, D12 or D20, not ${quote(cell)}.`);
}

export function readOptionalDie(cell: string): DiceType | null | Fault {
  return /^(-*|none)$/i.test(cell.replace(DASHES, '-')) ? null : readDie(cell);
}

export function readName(cell: string): string | Fault {
  if (!cell) return MISSING;
  const name = unguardCell(cell);
  const tooLong = name.length > MAX_NAME && [...name].length > MAX_NAME;
  return tooLong ? new Fault(`is longer than the limit of ${MAX_NAME} characters.`) : name;
}
