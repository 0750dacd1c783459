import leven from 'leven';
import { atLine, InputError } from '../../../core/errors.js';
import { list, quote } from '../../../core/text/format.js';
import { fold } from '../model/names.js';
import { isDie, isKind, isNumber } from './cells.js';
import type { Row } from './rows.js';

export type Column = 'kind' | 'name' | 'health' | 'armor' | 'hit modifier' | 'die' | 'xp' | 'trait';

/** A ColumnLayout says what each cell of a row holds, from the left. A cell that is not used is `undefined`. */
export type ColumnLayout = readonly (Column | undefined)[];

/** These patterns recognize column headings, after `columnOf` reduces them to lowercase letters and digits. */
const HEADINGS: readonly (readonly [Column | 'id', RegExp])[] = [
  ['id', /^(|(knight|row)?(id|no|nr|num|number)|index|idx|row|unnamed0)$/],
  ['kind', /^((row|record|entry)?(type|kind)|category)$/],
  ['name', /^((knight|monster|mob|fortune)?name|knights?)$/],
  ['health', /^(max|maximum)?(hp|health|healthpoints|hitpoints)(max|bonus)?$/],
  ['armor', /^(armou?r(class|bonus)?|ac)$/],
  ['hit modifier', /^(to)?hit(mod|modifier|bonus)?$|^(attack|atk)(mod|modifier|bonus)$|^(mod|modifier)$/],
  ['die', /^(damage|dmg)?(die|dice)(type)?$|^(damage|dmg)$/],
  ['trait', /^traits?$/],
  ['xp', /^(xp|exp|experience)(points)?$/],
];

function columnOf(heading: string): Column | 'id' | undefined {
  const key = fold(heading)
    .replace(/\(.*\)/, '')
    .replace(/[^\p{L}\d]/gu, '');
  return HEADINGS.find(([, pattern]) => pattern.test(key))?.[0];
}

/** Returns whether a row holds column headings. A row starting with `#` counts only if `#` is its whole first cell. */
export function isHeader({ cells, commented }: Row): boolean {
  if ((commented && cells[0] !== '#') || cells.some(isDie) || cells.filter(isNumber).length > 1) return false;
  return cells.filter((cell) => (columnOf(cell) ?? 'id') !== 'id').length >= 3;
}

/** Reads a header row. Throws `InputError` if a column is missing or comes twice. */
export function layoutOfHeader({ line, cells }: Row, columns: readonly Column[], warnings: string[]): ColumnLayout {
  const layout = cells.map((cell, index) => {
    const heading = columnOf(cell);
    // `trait` is not in `columns`, so accept it here. Only a file with a header row can have a Trait column.
    const column = heading === 'trait' ? heading : columns.find((each) => each === heading);
    if (!column && (heading !== 'id' || index > 0)) {
      const guess = leven(fold(cell), 'trait') <= 2 ? ' Did you mean Trait?' : '';
      warnings.push(`line ${line}, column ${index + 1}: the unknown column ${quote(cell)} is not used.${guess}`);
    }
    return column;
  });
  const twice = layout.findIndex((column, index) => column && layout.indexOf(column) < index);
  if (twice >= 0) throw new InputError(atLine(line, `this is a second column for the ${layout[twice]}.`, twice + 1));
  const missing = columns.filter((column) => column !== 'xp' && !layout.includes(column));
  if (missing.length > 0)
    throw new InputError(atLine(line, `the header has no column for the ${list(missing, 'or')}.`));
  return layout;
}

/**
 * Returns the columns of a file with no header row, and skips the first column if it holds ids. The function follows
 * the majority of the rows, because a single row with a mistake could seem to have an id or not.
 */
export function layoutOfRows(rows: readonly Row[], columns: readonly Column[]): ColumnLayout {
  const anchor = columns.includes('kind') ? 'kind' : 'die';
  const fits = anchor === 'kind' ? isKind : isDie;
  const place = columns.indexOf(anchor);
  const uncommented = rows.filter((row) => !row.commented);
  const voters = uncommented.length > 0 ? uncommented : rows;
  const plain = voters.filter(({ cells }) => fits(cells[place])).length;
  const shifted = voters.filter(({ cells }) => fits(cells[place + 1]) && /^(\S*\d\S*)?$/.test(cells[0] ?? '')).length;
  return shifted > plain ? [undefined, ...columns] : columns;
}

/** Returns whether a comment row looks like a header whose columns are in a different order from `layout`. */
export function reordersColumns({ cells }: Row, layout: ColumnLayout): boolean {
  const places = cells.map(columnOf).flatMap((column) => (!column || column === 'id' ? [] : layout.indexOf(column)));
  return places.length >= 3 && places.some((place, index) => place < (places[index - 1] ?? 0));
}
