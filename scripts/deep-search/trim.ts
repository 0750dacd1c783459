// Takes off a board whatever plays no part in it.
import { type Analysis, analyse } from './analyse.js';
import { explore } from './explore.js';
import { type Rows, toRows, transpose, widthOf } from './grid.js';
import { MeasuredBoard } from './measured-board.js';

/** Trimming gives a board more positions, so its search needs a higher limit than a finished puzzle does. */
const LIMIT = 20_000;
/** The rounds are limited, because sealing caves and opening them could undo each other for ever. */
const MOST_ROUNDS = 40;

/** Turns to bedrock each cave that nobody can use in fewer moves than par: pockets, and rock that is only a wall. */
export function seal(rows: Rows): Rows {
  const board = new MeasuredBoard(rows);
  const graph = explore(board, LIMIT);
  if (!graph) return rows;
  const used = new Uint8Array(64);
  for (let node = 0; (graph.levels[node] as number) < graph.par; node++) board.markUsed(graph.positionOf(node), used);
  const signs = [...rows.join('')].map((sign, cave) => (used[cave] || '$1'.includes(sign) ? sign : '='));
  return toRows(signs, widthOf(rows));
}

function* cropped(rows: Rows): Generator<Rows> {
  const withoutEdge = (board: Rows) => [
    ...(/[A$1]/.test(board[0] ?? '') ? [] : [board.slice(1)]),
    ...(/[A$1]/.test(board.at(-1) ?? '') ? [] : [board.slice(0, -1)]),
  ];
  yield* withoutEdge(rows);
  yield* withoutEdge(transpose(rows)).map(transpose);
}

/** Yields each board that has floor in place of one piece. Bedrock comes last, so that walls stay bedrock. */
function* thinned(rows: Rows): Generator<Rows> {
  const signs = [...rows.join('')];
  if (signs.includes('1')) yield rows.map((row) => row.replaceAll('1', '.'));
  for (const piece of 'MF@|_*#O=') {
    for (const [cave, sign] of signs.entries()) if (sign === piece) yield toRows(signs.with(cave, '.'), widthOf(rows));
  }
}

function simpler(rows: Rows, { par, depth }: Analysis): Rows | undefined {
  for (const candidate of [...cropped(rows), ...thinned(rows)]) {
    const after = analyse(candidate, LIMIT);
    if (after?.par === par && after.depth >= depth && String(seal(candidate)) !== String(rows)) return candidate;
  }
  return undefined;
}

/** Removes pieces and edges for as long as par stays the same and the depth does not fall. */
export function trim(rows: Rows): Rows | undefined {
  let board = rows;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    board = seal(board);
    const analysis = analyse(board, LIMIT);
    if (!analysis) return undefined;
    const next = simpler(board, analysis);
    if (!next) return board;
    board = next;
  }
  return undefined;
}
