import { atLine, InputError, type Problem } from '../../../core/errors.js';
import { firstFew, list, printable, quote } from '../../../core/text/format.js';
import { MAX_ROWS } from '../model/attributes.js';
import { CellFault, isDie, isKind, isNumber } from './cells.js';
import { type Column, type ColumnLayout, isHeader, layoutOfHeader, layoutOfRows, reordersColumns } from './columns.js';
import { type Row, tooManyRows } from './rows.js';

/** A CellReader reads one column of the current row. If the cell is bad, it throws, and the row is abandoned. */
export type CellReader = <T>(column: Column, read: (cell: string) => T | CellFault) => T;

export interface Table<T> {
  readonly records: T[];
  readonly recordRows: Row[];
  readonly header: Row | undefined;
  readonly layout: ColumnLayout;
  readonly warnings: string[];
}

/** Calls `build` to turn each data row into a record. Throws one `InputError` that lists all the bad rows. */
export function readTable<T>(
  rows: readonly Row[],
  columns: readonly Column[],
  build: (cell: CellReader) => T,
): Table<T> {
  const warnings: string[] = [];
  const start = startOfTable(rows);
  const [above, table] = start < 0 ? [rows, []] : [rows.slice(0, start), rows.slice(start)];
  const header = table[0] && isHeader(table[0]) ? table[0] : undefined;
  const body = header ? table.slice(1) : [...above.filter((row) => row.commented), ...table];
  if (body.filter((row) => !row.commented).length > MAX_ROWS) throw tooManyRows();
  const layout = header ? layoutOfHeader(header, columns, warnings) : layoutOfRows(body, columns);

  for (const { line, cells } of above.filter((row) => !row.commented).slice(1)) {
    warnings.push(`line ${line}: ${quote(cells.filter(Boolean).join(' '))} is taken as part of the title.`);
  }

  const records: T[] = [];
  const recordRows: Row[] = [];
  const problems: Problem[] = [];
  for (const row of body) {
    const record = readRow(row, layout, build);
    if ('value' in record) {
      records.push(record.value);
      recordRows.push(row);
      if (row.cells.some((cell) => printable(cell) !== cell))
        warnings.push(`line ${row.line}: a control character is shown as \ufffd.`);
    } else if (!row.commented) {
      problems.push(record);
    } else if (looksLikeRow(row) || reordersColumns(row, layout)) {
      const likeness = looksLikeRow(row) ? 'a row' : 'a header in another order';
      warnings.push(`line ${row.line}: this is left out as a comment, though it looks like ${likeness}.`);
    }
  }
  if (problems.length > 0) throw new InputError(firstFew(problems, 'more bad row'));
  if (records.length > MAX_ROWS) throw tooManyRows();
  return { records, recordRows, header, layout, warnings: firstFew(warnings, 'more warning') };
}

/** Returns the index of the header row, or else of the first data row. Any text may come above a header row. */
function startOfTable(rows: readonly Row[]): number {
  const hasFigures = (row: Row): boolean => row.cells.some(isDie) || looksLikeRow(row);
  const first = rows.findIndex((row) => isHeader(row) || (!row.commented && (row.broken || hasFigures(row))));
  if (rows[first] && isHeader(rows[first])) return first;
  return rows.findIndex((row) => !(row.commented || isTitle(row)));
}

/** A title row has one non-empty cell. A data row with the wrong separator also has one, so `looksLikeRow` checks. */
function isTitle(row: Row): boolean {
  return !row.broken && row.cells.filter(Boolean).length === 1 && !looksLikeRow(row);
}

function looksLikeRow({ cells }: Row): boolean {
  const words = cells.join(' ').split(/[,;|\s]+/);
  return words.filter(isNumber).length >= 2 && (words.some(isDie) || isKind(words[0]));
}

function readRow<T>(row: Row, layout: ColumnLayout, build: (cell: CellReader) => T): { value: T } | Problem {
  const { line, cells, broken } = row;
  if (cells.length === 1 && looksLikeRow(row))
    return atLine(line, 'its values must be separated by commas, semicolons or tabs, the same in every row.');
  if (broken) return atLine(line, broken);
  let index = 0;
  const order = (): string => `A row has ${list(layout.map((column) => column ?? '(unused)'))}.`;
  try {
    const record = build((column, read) => {
      index = layout.indexOf(column);
      const value = read(printable(cells[index] ?? ''));
      if (!(value instanceof CellFault)) return value;
      // If a die (such as D8) is in the wrong column, a value is missing or extra. Add that hint to the message.
      const shifted = cells.some(isDie) && !isDie(cells[layout.indexOf('die')]) && column !== 'kind';
      const cause = shifted
        ? ` A value is ${cells.findIndex(isDie) < layout.indexOf('die') ? 'missing' : 'extra'}. ${order()}`
        : '';
      throw new CellFault(`the ${column} ${value.reason}${cause}`);
    });
    const extra = cells.findIndex((cell, index) => index >= layout.length && cell !== '');
    return extra < 0
      ? { value: record }
      : atLine(line, `${quote(cells[extra] ?? '')} is an extra value. ${order()}`, extra + 1);
  } catch (error) {
    if (error instanceof CellFault) return atLine(line, error.reason, index + 1);
    throw error;
  }
}
