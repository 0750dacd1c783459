import FlatQueue from 'flatqueue';
import type { Budget } from '../../../puzzle/solver.js';
import { Meter } from './meter.js';

// Each kind of cave is a different bit. So one number can hold several kinds, and `&` checks for one of them.
export const WALL = 0;
export const OPEN = 1;
const ROCK = 2;
const PIT = 4;
const TELEPORT = 8;
export const TREASURE = 16;
export const OBSTACLE = ROCK | PIT;

export const ADVENTURER = 0;
export const MINER = 1;
export const FILLER = 2;
export type Helper = typeof MINER | typeof FILLER;
export type Member = typeof ADVENTURER | Helper;
export const HELPERS: readonly Helper[] = [MINER, FILLER];
export const MEMBERS: readonly Member[] = [MINER, FILLER, ADVENTURER];

/** Indexed by member: `WALKS` gives the kinds of cave that it can walk on, and `CLEARS` the obstacle it removes. */
export const WALKS = [OPEN | TELEPORT | TREASURE, OPEN, OPEN] as const;
export const CLEARS = [0, ROCK, PIT] as const;

/** A helper who is not on the board gets this cave number. The cave is in the border, so it blocks nobody. */
export const NOWHERE = 0;
/** This is the distance to a cave that can't be reached. */
export const FAR = 30_000;

export type Places = [adventurer: number, miner: number, filler: number];

/** In the rows that are given to the solver, this character means that the Adventurer stands on a teleport. */
export const ON_TELEPORT = 'a';

/** Maps each board character to its kind of cave. Terrain that this solver can't handle is not in the map. */
const KINDS = new Map(
  Object.entries({ '.AMF': OPEN, '#': ROCK, O: PIT, '*?a': TELEPORT, $: TREASURE, '= ': WALL }).flatMap(
    ([signs, kind]) => [...signs].map((sign) => [sign, kind]),
  ),
);
const OTHER_SIGN = new RegExp(`[^${[...KINDS.keys()].join('')}]`);

export function canPack(rows: readonly string[]): boolean {
  return !OTHER_SIGN.test(rows.join(''));
}

/** A set of members is a number with one bit for each member. This is the set of all three. */
export const EVERYONE = 7;

export function bitOf(member: Member): number {
  return 1 << member;
}

export function clearerOf(obstacle: number): Helper {
  return obstacle === ROCK ? MINER : FILLER;
}

/** A board stored as numbers, for speed. Caves are numbered row by row. Walls surround it, to avoid edge tests. */
export class PackedBoard {
  readonly ground: Uint8Array;
  readonly starts: Readonly<Places>;
  readonly treasure: number;
  /** Add this to a cave's number to get the cave below it. Subtract it to get the cave above. */
  readonly stride: number;
  /** Adding one of these to a cave's number gives the number of a neighbour. */
  readonly sides: readonly number[];
  readonly meter: Meter;
  readonly #queue: Int16Array;
  #queued = 0;
  /** `cheapestPath` uses these tables again and again, which is quicker than making new ones. */
  #pathTables: [costs: Int32Array, cameFrom: Int16Array, queue: FlatQueue<number>] | undefined;

  constructor(rows: readonly string[], budget: Budget = {}) {
    this.meter = new Meter(budget);
    this.stride = (rows[0]?.length ?? 0) + 1;
    this.sides = [this.stride, 1, -this.stride, -1];
    const border = ' '.repeat(this.stride);
    const signs = `${border}${rows.join(' ')} ${border}`;
    const find = (sign: string): number => Math.max(NOWHERE, signs.indexOf(sign));
    this.starts = [find('A') || find(ON_TELEPORT), find('M'), find('F')];
    this.treasure = find('$');
    this.ground = new Uint8Array(signs.length);
    for (let cave = 0; cave < signs.length; cave++) this.ground[cave] = KINDS.get(signs.charAt(cave)) ?? WALL;
    this.#queue = this.newTable();
  }

  newTable(): Int16Array {
    return new Int16Array(this.ground.length);
  }

  /**
   * Finds each cave's distance from the nearest of `sources`, by breadth-first search. `through` is a bit mask: the
   * search enters a cave only if `ground[cave] & through` is not 0.
   */
  flood(ground: Uint8Array, sources: readonly number[], through: number, distances = this.newTable()): Int16Array {
    const queue = this.#queue;
    const stride = this.stride;
    let end = 0;
    distances.fill(FAR);
    for (const source of sources) {
      distances[source] = 0;
      queue[end++] = source;
    }
    for (let index = 0; index < end; index++) {
      const cave = queue[index] as number;
      const distance = (distances[cave] as number) + 1;
      // The solver spends most of its time here. Four separate `if` statements are faster than a loop.
      if (distances[cave + 1] === FAR && (ground[cave + 1] as number) & through) {
        distances[cave + 1] = distance;
        queue[end++] = cave + 1;
      }
      if (distances[cave - 1] === FAR && (ground[cave - 1] as number) & through) {
        distances[cave - 1] = distance;
        queue[end++] = cave - 1;
      }
      if (distances[cave + stride] === FAR && (ground[cave + stride] as number) & through) {
        distances[cave + stride] = distance;
        queue[end++] = cave + stride;
      }
      if (distances[cave - stride] === FAR && (ground[cave - stride] as number) & through) {
        distances[cave - stride] = distance;
        queue[end++] = cave - stride;
      }
    }
    this.#queued = end;
    this.meter.spend(2 + (end >> 3) + (ground.length >> 8));
    return distances;
  }

  /** Lists the caves that the last call of `flood` reached. */
  flooded(): Int16Array {
    return this.#queue.slice(0, this.#queued);
  }

  /**
   * Walks from `start` to a cave at distance 0, using `distances` from `flood`, and adds each cave entered to `path`.
   * If two next caves are equally near, it prefers one that is not an obstacle.
   */
  descend(ground: Uint8Array, distances: Int16Array, start: number, path: number[] = []): number[] {
    for (let cave = start; (distances[cave] as number) > 0; path.push(cave)) {
      const nearer = (distances[cave] as number) - 1;
      const from = cave;
      for (const side of this.sides) {
        if (distances[from + side] !== nearer) continue;
        cave = from + side;
        if (!((ground[cave] as number) & OBSTACLE)) break;
      }
    }
    return path;
  }

  /**
   * Finds the cheapest path by A* search, and returns its caves without `start`. The result is empty if there is no
   * path. `costAt` gives the cost of entering a cave: at least 1, or `FAR` if the cave can't be entered.
   */
  cheapestPath(start: number, goal: number, costAt: (cave: number) => number): number[] {
    this.#pathTables ??= [new Int32Array(this.ground.length), this.newTable(), new FlatQueue()];
    const [costs, cameFrom, queue] = this.#pathTables;
    costs.fill(0);
    queue.clear();
    queue.push(start, 0);
    costs[start] = 1;
    for (let cave = queue.pop(); cave !== goal; cave = queue.pop()) {
      if (cave === undefined) return [];
      this.meter.spend(2);
      for (const side of this.sides) {
        const next = cave + side;
        const entry = costAt(next);
        const cost = (costs[cave] as number) + entry;
        if (entry === FAR || (costs[next] !== 0 && cost >= (costs[next] as number))) continue;
        costs[next] = cost;
        cameFrom[next] = cave;
        queue.push(next, cost + this.span(next, goal));
      }
    }
    const path: number[] = [];
    for (let cave = goal; cave !== start; cave = cameFrom[cave] as number) path.push(cave);
    return path.reverse();
  }

  /** Counts the moves between two caves, ignoring all obstacles (the Manhattan distance). */
  span(one: number, other: number): number {
    const stride = this.stride;
    return Math.abs(((one / stride) | 0) - ((other / stride) | 0)) + Math.abs((one % stride) - (other % stride));
  }
}
