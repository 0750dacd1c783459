import Papa from 'papaparse';
import { printable } from './format.js';

// Matches text that a spreadsheet would run as a formula, and also such text with apostrophes in front of it.
const FORMULA = /^'*[=+\-@]/;

/** Puts an apostrophe before text that looks like a formula, so that a spreadsheet does not run it. */
export function guardCell(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** Stops a spreadsheet from running a student's text as a formula. Some split cells at ";", so each part is escaped. */
export function textCell(text: string): string {
  return printable(text).split(';').map(guardCell).join(';');
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Returns the text of a CSV file. Pass every cell that holds a user's text through `guardCell` first. */
export function makeTable(rows: (string | number)[][]): string {
  // In some countries, spreadsheets split cells at semicolons, so put quotes around a cell that has a semicolon.
  const text = `${Papa.unparse(rows, { newline: '\n', quotes: (value) => String(value).includes(';') })}\n`;
  return withMark(text);
}

/** Puts a byte-order mark before text that is not all ASCII. Without it, a spreadsheet would garble the letters. */
export function withMark(text: string): string {
  return /\P{ASCII}/u.test(text) && !text.startsWith('\ufeff') ? `\ufeff${text}` : text;
}
