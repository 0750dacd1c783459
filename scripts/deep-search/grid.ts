// Boards as rows of signs.

export type Rows = readonly string[];

export const widthOf = (rows: Rows): number => rows[0]?.length ?? 0;

/** Cuts a board's signs, given row by row, into rows. */
export function toRows(signs: readonly string[], width: number): Rows {
  return Array.from({ length: signs.length / width }, (_, row) => signs.slice(row * width, (row + 1) * width).join(''));
}

export const transpose = (rows: Rows): Rows =>
  Array.from({ length: widthOf(rows) }, (_, column) => rows.map((row) => row[column]).join(''));

/** The eight ways to turn and mirror a board. */
export function orientations(rows: Rows): Rows[] {
  return [rows, transpose(rows)]
    .flatMap((board) => [board, board.toReversed()])
    .flatMap((board) => [board, board.map((row) => [...row].reverse().join(''))]);
}

/** The boards of a board file, each with its comments. */
export function readBoards(text: string): { comments: string[]; rows: Rows }[] {
  return text
    .split(/\n\s*\n/)
    .map((block) => block.split(/\s*\n/).map((line) => line.trim()))
    .map((lines) => ({
      comments: lines.filter((line) => line.startsWith(';')).map((line) => line.slice(1).trim()),
      rows: lines.filter((line) => line !== '' && !line.startsWith(';')),
    }))
    .filter(({ rows }) => rows.length > 0);
}
