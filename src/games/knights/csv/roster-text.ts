// This file writes XP into the text of the player's own roster, and leaves the rest of that text unchanged.
import { InputError } from '../../../core/errors.js';
import { withMark } from '../../../core/text/csv.js';
import type { KnightRecord } from '../model/attributes.js';
import { isNumber } from './cells.js';
import { readRoster, sameKnights } from './files.js';
import { cellsAsTyped, type Row, splitRows } from './rows.js';
import type { Table } from './table.js';

/** This pattern finds the spaces and the quotation mark that may stand before a value, and those after it. */
const PADDED = /^(\s*"?\s*)[^"]*?(\s*"?\s*)$/;

/** Returns the roster's text with the XP of these knights. It returns nothing if the text has other knights. */
export function withXp(text: string, knights: readonly KnightRecord[]): string | undefined {
  const roster = tryRoster(text);
  if (!roster || !sameKnights(roster.table.records, knights)) return undefined;
  const { layout, header, records, recordRows } = roster.table;
  const column = layout.includes('xp') ? layout.indexOf('xp') : layout.length;
  const hasChanged = (index: number): boolean => records[index]?.xp !== knights[index]?.xp;

  // A file with no XP in it gains a whole column, as soon as any knight has some.
  const isNewColumn = recordRows.every(({ cells }) => !cells[column]) && knights.some(({ xp }) => xp > 0);
  const values = new Map<Row, string>();
  if (header && isNewColumn && column === layout.length) values.set(header, 'XP');
  for (const [index, row] of recordRows.entries()) {
    if (isNewColumn || hasChanged(index)) values.set(row, String(knights[index]?.xp));
  }

  // The even places of this array hold the lines, and the odd places hold the line ends. Ctrl-Z may end a file.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl-Z is meant.
  const pieces = text.split(/(\r\n|\r|\n|\x1a$)/);
  for (const row of roster.rows) {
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

function tryRoster(text: string): { rows: Row[]; table: Table<KnightRecord> } | undefined {
  try {
    const rows = splitRows(text);
    return { rows, table: readRoster(rows) };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The text may have come in a stranger's save, so an apostrophe stops a spreadsheet from running any formula in it. */
function guarded(cell: string): string {
  const before = /^\s*"?\s*(?=[=+\-@])/.exec(cell)?.[0];
  if (before === undefined) return cell;
  const rest = cell.slice(before.length);
  const value = rest.trimEnd().replace(/"$/, '').trimEnd();
  return isNumber(value) || /^-+$/.test(value) ? cell : `${before}'${rest}`;
}
