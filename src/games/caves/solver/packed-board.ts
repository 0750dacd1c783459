import { STANDARD } from '../rules/ruleset.js';
import { TEAM } from '../rules/team.js';
import { type CaveKind, TERRAIN } from '../rules/terrain.js';
import type { Meter } from './meter.js';

// One bit for each kind of cave, so that "where may he walk" is a mask.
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

/** By member: the caves he walks over, and the obstacle he clears. */
export const WALKS = [OPEN | TELEPORT | TREASURE, OPEN, OPEN] as const;
export const CLEARS = [0, ROCK, PIT] as const;

/** Where an absent helper stands: a cave of the border, which is in nobody's way. */
export const NOWHERE = 0;
/** The distance to a cave that can't be reached. */
export const FAR = 30_000;

/** The cave of each member. */
export type Places = [adventurer: number, miner: number, filler: number];

/** One move of a plan. */
export interface Step {
  readonly member: Member;
  readonly from: number;
  readonly to: number;
}

/** Beside a board file's signs, this one stands for the Adventurer on a teleport. */
export const ON_TELEPORT = 'a';

/** The terrain whose rules this solver has a packed copy of. */
const BITS: Readonly<Partial<Record<CaveKind, number>>> = {
  open: OPEN,
  rock: ROCK,
  pit: PIT,
  teleport: TELEPORT,
  treasure: TREASURE,
  bedrock: WALL,
};

const BIT_OF_SIGN: ReadonlyMap<string, number | undefined> = new Map([
  ...STANDARD.signs.map(({ sign }) => [sign, BITS[STANDARD.kindOf(sign)]] as const),
  [ON_TELEPORT, TELEPORT],
]);

const UNPACKED_SIGNS = [...BIT_OF_SIGN].flatMap(([sign, bit]) => (bit === undefined ? sign : []));

export function canPack(rows: readonly string[]): boolean {
  return !UNPACKED_SIGNS.some((sign) => rows.some((row) => row.includes(sign)));
}

/** The set of all three members. */
export const EVERYONE = 7;

/** A member's bit in a set of members. */
export function bitOf(member: Member): number {
  return 1 << member;
}

export function clearerOf(obstacle: number): Helper {
  return obstacle === ROCK ? MINER : FILLER;
}

/** A board packed for searching. Caves are numbered, and a border of wall saves testing for the edge. */
export class PackedBoard {
  readonly ground: Uint8Array;
  readonly starts: Readonly<Places>;
  readonly treasure: number;
  readonly stride: number;
  /** What to add to a cave's number for each of its neighbours. */
  readonly sides: readonly number[];
  readonly meter: Meter;
  readonly #queue: Int16Array;
  #queued = 0;

  constructor(rows: readonly string[], meter: Meter) {
    this.meter = meter;
    this.stride = (rows[0]?.length ?? 0) + 1;
    this.sides = [this.stride, 1, -this.stride, -1];
    const border = ' '.repeat(this.stride);
    const signs = `${border}${rows.join(' ')} ${border}`;
    const find = (sign: string): number => Math.max(NOWHERE, signs.indexOf(sign));
    this.starts = [find(TEAM.A.sign) || find(ON_TELEPORT), find(TEAM.M.sign), find(TEAM.F.sign)];
    this.treasure = find(TERRAIN.treasure.sign);
    this.ground = new Uint8Array(signs.length);
    for (let cave = 0; cave < signs.length; cave++) this.ground[cave] = BIT_OF_SIGN.get(signs.charAt(cave)) ?? WALL;
    this.#queue = this.newTable();
  }

  /** Room for one number a cave. */
  newTable(): Int16Array {
    return new Int16Array(this.ground.length);
  }

  /** Breadth-first search: fills `distances` with the moves from the nearest of `sources`, over caves whose kind is in `through`. */
  flood(ground: Uint8Array, sources: readonly number[], through: number, distances: Int16Array): Int16Array {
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
      // The hottest loop of all, so the four sides are written out.
      if ((ground[cave + 1] as number) & through && distances[cave + 1] === FAR) {
        distances[cave + 1] = distance;
        queue[end++] = cave + 1;
      }
      if ((ground[cave - 1] as number) & through && distances[cave - 1] === FAR) {
        distances[cave - 1] = distance;
        queue[end++] = cave - 1;
      }
      if ((ground[cave + stride] as number) & through && distances[cave + stride] === FAR) {
        distances[cave + stride] = distance;
        queue[end++] = cave + stride;
      }
      if ((ground[cave - stride] as number) & through && distances[cave - stride] === FAR) {
        distances[cave - stride] = distance;
        queue[end++] = cave - stride;
      }
    }
    this.#queued = end;
    this.meter.spend(2 + (end >> 3) + (ground.length >> 8));
    return distances;
  }

  /** The caves that the last flood reached. */
  flooded(): Int16Array {
    return this.#queue.slice(0, this.#queued);
  }

  /** Adds to `path` a shortest way from `start` to a source of the flood, round obstacles where that is free. */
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

  /** The moves between two caves if nothing stood between them. */
  span(one: number, other: number): number {
    const stride = this.stride;
    return Math.abs(((one / stride) | 0) - ((other / stride) | 0)) + Math.abs((one % stride) - (other % stride));
  }
}
