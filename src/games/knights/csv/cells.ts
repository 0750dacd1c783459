import { unguardCell } from '../../../core/text/csv.js';
import { figure, quote } from '../../../core/text/format.js';
import { DiceType, MAX_NAME } from '../model/attributes.js';

/** A CellFault says why a CSV cell can't be read. `reason` is the end of a sentence, such as "is missing." */
export class CellFault {
  constructor(readonly reason: string) {}
}

export type RowKind = 'monster' | 'fortune';

const MISSING = new CellFault('is missing.');
const DICE = Object.values(DiceType);
const DASHES = /[\u2010-\u2015\u2212\ufe63\uff0d]/g;
const WIDE_CHARACTERS = /[\uff01-\uff5e]/g;
const SCIENTIFIC = /^([+-]?\d)(?:[.,](\d+))?e\+?(\d+)$/i;
const NUMBER = /^([+-]?) ?(\d+|\d{1,3}(?: \d{3})+)(?:[.,](\d*))?$/;
const KINDS: ReadonlyMap<string, RowKind> = new Map([
  ['mob', 'monster'],
  ['monster', 'monster'],
  ['fortune', 'fortune'],
]);

/** Turns any dash into a hyphen, and the wide letters and digits of East Asian keyboards into ordinary ones. */
function plain(cell: string): string {
  return cell.replace(DASHES, '-').replace(WIDE_CHARACTERS, (character) => character.normalize('NFKC'));
}

/** Turns `3.50E+01` into `35`. It does not convert `1.2E+03`, which could be a rounded form of 1,234. */
function withoutExponent(cell: string): string {
  const [, first, decimals = '', exponent] = SCIENTIFIC.exec(cell) ?? [];
  if (!first || decimals.length < Number(exponent)) return cell;
  return String(Number(`${first}.${decimals}e${exponent}`));
}

export function isNumber(cell = ''): boolean {
  return NUMBER.test(withoutExponent(plain(cell)));
}

export function isDie(cell = ''): boolean {
  return /^\d*d\d+$/i.test(plain(cell));
}

export function isKind(cell = ''): boolean {
  return KINDS.has(plain(cell).toLowerCase());
}

export function readKind(cell: string): RowKind | CellFault {
  if (!cell) return MISSING;
  return KINDS.get(plain(cell).toLowerCase()) ?? new CellFault(`must be MOB or FORTUNE, not ${quote(cell)}.`);
}

export function readNumber(cell: string, least: number, most: number): number | CellFault {
  if (!cell) return MISSING;
  const text = withoutExponent(plain(cell));
  if (SCIENTIFIC.test(text)) return new CellFault(`${quote(cell)} may have been rounded. Write it with digits alone.`);
  const [, sign, digits = '', decimals = ''] = NUMBER.exec(text) ?? [];
  if (!digits) return new CellFault(`must be a whole number, not ${quote(cell)}.`);
  if (decimals.length === 3 && /^[1-9]\d{0,2}$/.test(digits)) {
    return new CellFault(`${quote(cell)} could be thousands or a fraction. Write it with digits alone.`);
  }
  if (/[1-9]/.test(decimals)) return new CellFault(`must be a whole number, not the fraction ${quote(cell)}.`);
  const value = Number(sign + digits.replaceAll(' ', '')) || 0;
  if (value >= least && value <= most) return value;
  return new CellFault(`must be from ${figure(least)} to ${figure(most)}, not ${quote(cell)}.`);
}

export function readDie(cell: string): DiceType | CellFault {
  if (!cell) return MISSING;
  const name = plain(cell).toUpperCase().replace(/^1D/, 'D');
  const die = DICE.find((each) => each === name);
  return die ?? new CellFault(`must be D4, D6, D8, D10, D12 or D20, not ${quote(cell)}.`);
}

export function readOptionalDie(cell: string): DiceType | null | CellFault {
  return /^(-*|none)$/i.test(plain(cell)) ? null : readDie(cell);
}

export function readName(cell: string): string | CellFault {
  if (!cell) return MISSING;
  const name = unguardCell(cell);
  const tooLong = name.length > MAX_NAME && [...name].length > MAX_NAME;
  return tooLong ? new CellFault(`is longer than the limit of ${MAX_NAME} characters.`) : name;
}
