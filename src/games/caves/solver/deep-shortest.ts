import type { Solution } from '../../../puzzle/solver.js';
import type { CavesMove } from '../rules/moves.js';
import { type DeepBoard, MOVES, type Position, REFUSED, WIN } from './deep-board.js';
import type { Meter } from './meter.js';

/** A search keeps at most this many positions, which take about 70 MB. */
const MOST_POSITIONS = 2_000_000;
const STEPS_A_POSITION = 5;

/** Finds a shortest safe win by breadth-first search, within the meter's turn. */
export function findShortestPacked(board: DeepBoard, meter: Meter): Solution<CavesMove> {
  const most = Math.min(MOST_POSITIONS, 1 + Math.ceil(meter.left / STEPS_A_POSITION));
  const table = new PositionTable(most);
  /** For each position, this holds the number of the position before it, times 16, plus the number of the move. */
  const cameFrom = new Int32Array(most + 1);
  const movesTo = (node: number): CavesMove[] => {
    const link = cameFrom[node] as number;
    return node === 0 ? [] : [...movesTo(link >> 4), MOVES[link & 15] as CavesMove];
  };
  const next = { ...board.start };
  table.restart(board.start, most);
  for (let node = 0; node < table.size; node++) {
    const from = table.at(node);
    for (let move = 0; move < MOVES.length; move++) {
      const effect = board.step(from, move, next);
      const known = table.size;
      if (effect === REFUSED || table.add(next) < known) continue;
      cameFrom[known] = (node << 4) | move;
      meter.spend(STEPS_A_POSITION);
      if (effect === WIN) return { status: 'optimal', plan: movesTo(known), lowerBound: movesTo(known).length };
      if (known === most || meter.exhausted()) return { status: 'unknown', lowerBound: movesTo(known).length };
    }
  }
  return { status: 'unwinnable' };
}

/** This hash table numbers positions in the order in which they are added. It is much faster than a `Map`. */
export class PositionTable {
  size = 0;
  /** This array holds the three fields of each position. */
  readonly #fields: Int32Array;
  /** Each slot holds a position's number plus one, so that 0 can mean an empty slot. */
  readonly #slots: Int32Array;
  #mask = 0;

  /** Makes a table that can hold `most + 1` positions, which are numbered from 0. */
  constructor(most: number) {
    this.#fields = new Int32Array(3 * (most + 1));
    this.#slots = new Int32Array(slotsFor(most));
  }

  /** Empties the table, and adds `first`. With a smaller `most`, only a part of the table is used, which is faster. */
  restart(first: Position, most: number): void {
    if (this.size > 0) this.#slots.fill(0, 0, this.#mask + 1);
    this.#mask = slotsFor(most) - 1;
    this.size = 0;
    this.add(first);
  }

  at(node: number): Position {
    const [fields, index] = [this.#fields, 3 * node];
    return {
      team: fields[index] as number,
      cleared: fields[index + 1] as number,
      boulders: fields[index + 2] as number,
    };
  }

  /** Returns the position's number. A new position gets the next number. */
  add({ team, cleared, boulders }: Position): number {
    const fields = this.#fields;
    const hash = Math.imul(team ^ Math.imul(cleared, 0xc2b2ae35) ^ Math.imul(boulders, 0x85ebca6b), 0x9e3779b1);
    let slot = (hash ^ (hash >>> 15)) & this.#mask;
    for (; this.#slots[slot] !== 0; slot = (slot + 1) & this.#mask) {
      const node = (this.#slots[slot] as number) - 1;
      if (fields[3 * node] === team && fields[3 * node + 1] === cleared && fields[3 * node + 2] === boulders)
        return node;
    }
    fields[3 * this.size] = team;
    fields[3 * this.size + 1] = cleared;
    fields[3 * this.size + 2] = boulders;
    this.#slots[slot] = ++this.size;
    return this.size - 1;
  }
}

/** Returns a power of two that leaves at least half of the slots empty. */
function slotsFor(most: number): number {
  return 2 ** Math.ceil(Math.log2(2 * (most + 1)));
}
