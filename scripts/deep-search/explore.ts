// Breadth-first search that keeps every shortest way to each position.
import { EFFECTS, MOVES, type PackedBoard, type Position } from './packed-board.js';

const MOST_POSITIONS = 1 << 16;
const SLOTS = 2 * MOST_POSITIONS;
const WIN = EFFECTS.indexOf('win');

// One set of arrays serves every search: allocating them would cost more than the search does.
const teams = new Int32Array(MOST_POSITIONS);
const cleareds = new Int32Array(MOST_POSITIONS);
const boulderLists = new Int32Array(MOST_POSITIONS);
const levels = new Uint16Array(MOST_POSITIONS);
/** This hash table holds each node's number plus one, so that 0 can mean an empty slot. */
const table = new Int32Array(SLOTS);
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

function positionOf(node: number): Position {
  return { team: teams[node] as number, cleared: cleareds[node] as number, boulders: boulderLists[node] as number };
}

/** The slot that holds a position, or the empty one where it belongs. */
function slotOf({ team, cleared, boulders }: Position, mask: number): number {
  let slot = (Math.imul(team ^ (cleared << 18) ^ Math.imul(boulders, 0x85ebca6b), 0x9e3779b1) >>> 15) & mask;
  for (; ; slot = (slot + 1) & mask) {
    const node = (table[slot] as number) - 1;
    if (node < 0 || (teams[node] === team && cleareds[node] === cleared && boulderLists[node] === boulders))
      return slot;
  }
}

function store(node: number, slot: number, position: Position, level: number): void {
  table[slot] = node + 1;
  teams[node] = position.team;
  cleareds[node] = position.cleared;
  boulderLists[node] = position.boulders;
  levels[node] = level;
}

/** Returns undefined if no safe win is found among the first `limit` positions. */
export function explore(board: PackedBoard, limit = MOST_POSITIONS): Graph | undefined {
  const most = Math.min(limit, MOST_POSITIONS);
  // A small search uses a small part of the table, which stays in the cache and is quick to clear.
  const mask = Math.min(SLOTS, 1 << (33 - Math.clz32(most))) - 1;
  table.fill(0, 0, mask + 1);
  const next = positionOf(0);
  Object.assign(next, board.start);
  store(0, slotOf(next, mask), next, 0);
  const wins: number[] = [];
  let [nodes, count, par] = [1, 0, 0xffff];
  for (let node = 0; node < nodes && (levels[node] as number) < par; node++) {
    const from = positionOf(node);
    const level = (levels[node] as number) + 1;
    // After the first win only other wins matter, and they are the Adventurer's moves.
    for (let move = 0; move < (level === par ? 4 : 12); move++) {
      const effect = board.step(from, move, next);
      if (effect === 0 || (level === par && effect !== WIN)) continue;
      const slot = slotOf(next, mask);
      if (table[slot] === 0) {
        if (nodes === most) return undefined;
        if (effect === WIN) {
          wins.push(nodes);
          par = level;
        }
        store(nodes++, slot, next, level);
      }
      const child = (table[slot] as number) - 1;
      if (levels[child] !== level) continue;
      parents[count] = node;
      children[count] = child;
      moves[count] = move;
      effects[count++] = effect;
    }
  }
  if (wins[0] === undefined) return undefined;
  return { par, positions: wins[0] + 1, wins, levels, edges: { count, parents, children, moves, effects }, positionOf };
}
