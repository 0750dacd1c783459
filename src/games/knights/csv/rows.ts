import Papa from 'papaparse';
import { InputError } from '../../../core/errors.js';
import { figure, splitLines } from '../../../core/text/format.js';
import { MAX_ROWS } from '../model/attributes.js';
import { isDie, isKind, isNumber } from './cells.js';

/** A Row is one non-blank row of a CSV file. */
export interface Row {
  readonly line: number;
  /** The row covers this many lines of the file. A quoted cell may contain line breaks. */
  readonly span: number;
  readonly separator: string;
  /** The cells are trimmed, and empty cells at the end of the row are dropped. */
  readonly cells: readonly string[];
  /** This is true if the row starts with `#`. Such a row is skipped as a comment, unless it is a valid row of data. */
  readonly commented: boolean;
  /** If the row could not be split into cells, this holds the error message. */
  readonly broken?: string;
}

type RowCells = Pick<Row, 'cells' | 'span' | 'broken'>;

const SEPARATORS = [',', ';', '\t'];
// This limit leaves room for the 16,384 empty cells that a spreadsheet can put at the end of a row.
const MAX_LINE = 20_000;
const MAX_LINES_IN_A_CELL = 5;
const ODD_SPACE = /[^\S ]|\u200b/;

export function tooManyRows(): InputError {
  return new InputError(`it has more than the limit of ${figure(MAX_ROWS)} rows.`);
}

/** Splits CSV text into rows. Each row is parsed separately, so an unmatched quotation mark breaks only one row. */
export function splitRows(text: string): Row[] {
  // Files from DOS, and files joined by `copy` on Windows, end with a Ctrl-Z character.
  const lines = splitLines(text.endsWith('\x1a') ? text.slice(0, -1) : text);
  const declared = /^"?sep=(.)"?[,;\t ]*$/i.exec(lines[0] ?? '')?.[1];
  const separator = declared && !/["\w]/.test(declared) ? declared : guessSeparator(lines);
  const rows: Row[] = [];
  for (let index = declared ? 1 : 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (line.trim() === '') continue;
    const commented = /^\s*"?#/.test(line);
    // A comment is always one line. But a # alone in its cell is an id column's heading, so that row may be longer.
    const mostLines = commented && line[1] !== separator ? 1 : MAX_LINES_IN_A_CELL;
    const { cells, span, broken } = readRow(lines, index, separator, mostLines);
    if (cells.length > 0 || broken) rows.push({ line: index + 1, span, separator, cells, commented, broken });
    // This rough check allows extra rows for comments and titles. `readTable` checks the exact limit later.
    if (rows.length > 3 * MAX_ROWS) throw tooManyRows();
    index += span - 1;
  }
  return rows;
}

/** Splits a row's text into cells that keep their spaces and quotation marks. Joining the cells restores the text. */
export function cellsAsTyped(text: string, separator: string): string[] {
  if (!text.includes('"')) return text.split(separator);
  const { edge, space, quoted } = patternsFor(separator);
  return text.match(new RegExp(`(?<=^|${edge})(?:${space}${quoted}${space}(?=${edge}|$)|[^${edge}]*)`, 'gu')) ?? [];
}

/** Reads the row that starts at `lines[first]`. If a quotation mark is not closed, the next lines are read too. */
function readRow(lines: readonly string[], first: number, separator: string, mostLines: number): RowCells {
  for (let span = 1; span <= mostLines && first + span <= lines.length; span++) {
    const text = lines.slice(first, first + span).join('\n');
    if (text.length > MAX_LINE) break;
    const cells = splitCells(text, separator);
    // Stop if a cell of several lines has many separators. Two unmatched quotes have probably joined separate rows.
    if (cells?.some((cell) => span > 1 && cell.split(separator).length > 3)) break;
    if (cells) return { cells, span };
  }
  const tooLong = (lines[first]?.length ?? 0) > MAX_LINE;
  const broken = tooLong
    ? `it is longer than ${figure(MAX_LINE)} characters.`
    : 'a quotation mark is not closed, or text follows it.';
  return { cells: [], span: 1, broken };
}

function splitCells(text: string, separator: string): string[] | undefined {
  // The Papa Parse library is slow to start, so it is used only for rows that have quotation marks.
  const raw = text.includes('"') ? splitQuoted(text, separator) : text.split(separator);
  const cells = raw?.map((cell) => (ODD_SPACE.test(cell) ? evenSpaces(cell) : cell).trim());
  while (cells?.at(-1) === '') cells.pop();
  return cells;
}

function evenSpaces(cell: string): string {
  return cell.replace(/[\u200b\ufeff]/g, '').replace(/\s/g, ' ');
}

function splitQuoted(text: string, separator: string): string[] | undefined {
  const hugged = /\s"|"\s/.test(text) ? hugQuotes(text, separator) : text;
  const { data, errors } = Papa.parse(hugged, { delimiter: separator, newline: '\r' });
  return errors.length > 0 ? undefined : (data[0] ?? []);
}

/** Removes spaces around quoted cells. The Papa Parse library only recognizes a quote that touches a separator. */
function hugQuotes(text: string, separator: string): string {
  const { edge, space, quoted } = patternsFor(separator);
  return text.replace(new RegExp(`(^|${edge})${space}(${quoted})${space}(?=${edge}|$)`, 'gu'), '$1$2');
}

/** Returns pieces of regular expressions: the separator, any spaces that are not the separator, and a quoted value. */
function patternsFor(separator: string): { edge: string; space: string; quoted: string } {
  const edge = `\\u{${separator.charCodeAt(0).toString(16)}}`;
  return { edge, space: `[^\\S${edge}]*`, quoted: '"(?:[^"]|"")*"' };
}

/** Picks the separator that gives the most valid values. Counting cells would fail on numbers written like 3,5. */
function guessSeparator(lines: readonly string[]): string {
  const sample: string[] = [];
  for (const line of lines) {
    if (line.length <= MAX_LINE && /\d/.test(line) && /[,;\t]/.test(line) && sample.push(line) === 200) break;
  }
  const score = (separator: string): number =>
    sample
      .flatMap((line) => splitCells(line, separator) ?? [])
      .filter((cell) => isNumber(cell) || isDie(cell) || isKind(cell)).length;
  const scores = SEPARATORS.map(score);
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}
