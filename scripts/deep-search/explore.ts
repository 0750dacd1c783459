// This breadth-first search keeps every shortest way to each position.
import { type DeepBoard, MOVES, type Position, REFUSED, WIN } from '../../src/games/caves/solver/deep-board.js';
import { PositionTable } from '../../src/games/caves/solver/deep-shortest.js';

const MOST_POSITIONS = 1 << 16;

// One set of arrays serves every search: allocating them would cost more than the search does.
const table = new PositionTable(MOST_POSITIONS);
const levels = new Uint16Array(MOST_POSITIONS);
const parents = new Uint16Array(MOST_POSITIONS * MOVES.length);
const children = new Uint16Array(parents.length);
const moves = new Uint8Array(parents.length);
const effects = new Uint8Array(parents.length);

/** Nodes are numbered as they are reached, from 0 for the start. The next search overwrites this graph. */
export interface Graph {
  readonly par: number;
  /** How many positions were reached up to the first win. */
  readonly positions: number;
  readonly wins: readonly number[];
  /** How many moves from the start each node is. */
  readonly levels: Uint16Array;
  /** The moves that lead one level down, in the order of their parents. */
  readonly edges: {
    readonly count: number;
    readonly parents: Uint16Array;
    readonly children: Uint16Array;
    readonly moves: Uint8Array;
    readonly effects: Uint8Array;
  };
  positionOf(node: number): Position;
}

/** Returns undefined if no safe win is found among the first `limit` positions. */
export function explore(board: DeepBoard, limit = MOST_POSITIONS): Graph | undefined {
  const most = Math.min(limit, MOST_POSITIONS);
  table.restart(board.start, most);
  const next = { ...board.start };
  const wins: number[] = [];
  let [count, par] = [0, 0xffff];
  for (let node = 0; node < table.size && (levels[node] as number) < par; node++) {
    const from = table.at(node);
    const level = (levels[node] as number) + 1;
    // After the first win only other wins matter, and they are the Adventurer's moves.
    for (let move = 0; move < (level === par ? 4 : 12); move++) {
      const effect = board.step(from, move, next);
      if (effect === REFUSED || (level === par && effect !== WIN)) continue;
      const known = table.size;
      const child = table.add(next);
      if (child === most) return undefined;
      if (child === known) levels[child] = level;
      if (child === known && effect === WIN) {
        wins.push(child);
        par = level;
      }
      if (levels[child] !== level) continue;
      parents[count] = node;
      children[count] = child;
      moves[count] = move;
      effects[count++] = effect;
    }
  }
  if (wins[0] === undefined) return undefined;
  const positionOf = (node: number): Position => table.at(node);
  return { par, positions: wins[0] + 1, wins, levels, edges: { count, parents, children, moves, effects }, positionOf };
}
