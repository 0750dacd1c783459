// This file writes new XP values into the player's CSV file of knights, and leaves the rest of the text unchanged.
import { catchInputError } from '../../../core/errors.js';
import { withMark } from '../../../core/text/csv.js';
import type { KnightRecord } from '../model/attributes.js';
import { isNumber } from './cells.js';
import { readRoster, sameKnights } from './files.js';
import { cellsAsTyped, type Row, splitRows } from './rows.js';

/** This pattern captures the spaces and the optional quotation mark on each side of a cell's value. */
const PADDED = /^(\s*"?\s*)[^"]*?(\s*"?\s*)$/;

/** Returns the CSV text with the XP of `knights` written in. Returns undefined if the text lists different knights. */
export function withXp(text: string, knights: readonly KnightRecord[]): string | undefined {
  const rows = catchInputError(() => splitRows(text));
  const table = rows && catchInputError(() => readRoster(rows));
  if (!table || !sameKnights(table.records, knights)) return undefined;
  const { layout, header, records, recordRows } = table;
  const column = layout.includes('xp') ? layout.indexOf('xp') : layout.length;
  const hasChanged = (index: number): boolean => records[index]?.xp !== knights[index]?.xp;

  // If the file has no XP values and some knight has XP, write an XP value in every row.
  const isNewColumn = recordRows.every(({ cells }) => !cells[column]) && knights.some(({ xp }) => xp > 0);
  const values = new Map<Row, string>();
  if (header && isNewColumn && column === layout.length) values.set(header, 'XP');
  for (const [index, row] of recordRows.entries()) {
    if (isNewColumn || hasChanged(index)) values.set(row, String(knights[index]?.xp));
  }

  // In `pieces`, even indexes hold the lines and odd indexes hold the line breaks. Ctrl-Z (\x1a) may end a file.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl-Z is meant.
  const pieces = text.split(/(\r\n|\r|\n|\x1a$)/);
  for (const row of rows) {
    const [start, end] = [2 * (row.line - 1), 2 * (row.line + row.span - 1) - 1];
    const cells = cellsAsTyped(pieces.slice(start, end).join(''), row.separator).map(guarded);
    const value = values.get(row);
    if (value !== undefined) {
      while (cells.length <= column) cells.push('');
      cells[column] = (cells[column] ?? '').replace(PADDED, (_, before, after) => before + value + after);
    }
    pieces.fill('', start, end);
    pieces[start] = cells.join(row.separator);
  }
  return withMark(pieces.join(''));
}

/** Puts an apostrophe before a formula, so that no spreadsheet runs it. The text may come from a stranger's save. */
function guarded(cell: string): string {
  const before = /^\s*"?\s*(?=[=+\-@])/.exec(cell)?.[0];
  if (before === undefined) return cell;
  const rest = cell.slice(before.length);
  const value = rest.trimEnd().replace(/"$/, '').trimEnd();
  return isNumber(value) || /^-+$/.test(value) ? cell : `${before}'${rest}`;
}
