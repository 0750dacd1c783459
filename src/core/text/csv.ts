import Papa from 'papaparse';

// What a spreadsheet would run as a formula, behind any apostrophes that already guard it.
const FORMULA = /^'*[=+\-@]/;

/** An apostrophe keeps a spreadsheet from running the text. */
export function guardCell(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** The text of a CSV file. Cells that hold anyone's words need `guardCell` first. */
export function makeTable(rows: (string | number)[][]): string {
  // Where semicolons are the custom, a spreadsheet would split an unquoted name at one.
  const text = `${Papa.unparse(rows, { newline: '\n', quotes: (value) => String(value).includes(';') })}\n`;
  return withMark(text);
}

/** Puts a byte-order mark before text that is not all ASCII. Without it, a spreadsheet would garble the letters. */
export function withMark(text: string): string {
  return /\P{ASCII}/u.test(text) && !text.startsWith('\ufeff') ? `\ufeff${text}` : text;
}
