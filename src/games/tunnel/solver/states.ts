import type { TunnelMove, TunnelPosition } from '../rules/mine-tunnel.js';
import { CREWS } from '../rules/setup.js';

const LETTERS = Object.keys(CREWS);
const RIGHT = 4;
const IN_CAVE = 3;

/** Each of these three actions has an opposite, which lets a search run backward from the goal. */
export const WALK = 1;
export const ENTER = 2;
export const LEAVE = 3;

/**
 * A state is a position packed into one number: the order of all the miners, then one bit for the queue's side, then
 * two bits that count the miners in the cave. In that order, the miners in the cave are listed where they would join
 * the queue if they came out. So entering and leaving change only the count.
 */
export class States {
  readonly size: number;
  readonly #miners: number;
  readonly #depth: number;
  readonly #ranking: OrderRanking;

  constructor(goal: string, depth: number) {
    this.#miners = goal.length;
    this.#depth = Math.min(depth, goal.length);
    this.#ranking = new OrderRanking(pack(goal), goal.length);
    this.size = this.#ranking.orders * 8;
  }

  of({ queue, side, cave }: TunnelPosition): number {
    const order = side === 'right' ? cave + queue : queue + [...cave].reverse().join('');
    return (pack(order) << 3) | (side === 'right' ? RIGHT : 0) | cave.length;
  }

  index(state: number): number {
    return (this.#ranking.rank(state >> 3) << 3) | (state & 7);
  }

  /** Returns the state after an action, or -1 if the action is refused. */
  after(state: number, action: number): number {
    const inCave = state & IN_CAVE;
    if (action === ENTER) return inCave < this.#depth ? state + 1 : -1;
    if (action === LEAVE) return inCave > 0 ? state - 1 : -1;

    // When the queue walks past the cave, the miners in the cave move to the other end of `order`, reversed.
    const order = state >> 3;
    const queueBits = 2 * (this.#miners - inCave);
    const walked =
      state & RIGHT
        ? ((order & ((1 << queueBits) - 1)) << (2 * inCave)) | reversed(order >> queueBits, inCave)
        : (reversed(order, inCave) << queueBits) | (order >> (2 * inCave));
    return (walked << 3) | ((state & 7) ^ RIGHT);
  }
}

export function moveBetween(from: number, to: number): TunnelMove {
  if ((from ^ to) & RIGHT) return to & RIGHT ? 'right' : 'left';
  return to > from ? 'enter' : 'leave';
}

function pack(miners: string): number {
  return [...miners].reduce((packed, crew) => (packed << 2) | LETTERS.indexOf(crew), 0);
}

/** Returns the last `miners` miners of `packed` in reverse order. Each miner is two bits. */
function reversed(packed: number, miners: number): number {
  let result = 0;
  for (let miner = 0; miner < miners; miner++) result = (result << 2) | ((packed >> (2 * miner)) & 3);
  return result;
}

/**
 * This class numbers the possible orders of the miners 0, 1, 2 and so on. A packed order has two bits for each miner.
 * Twelve miners give 16 million bit patterns but at most 369,600 orders, so an array indexed by this number is small.
 * To find the number, `rank` cuts the packed order in two, and looks up each half in a table.
 */
export class OrderRanking {
  readonly orders: number;
  readonly #lowBits: number;
  /** For each possible first half of an order, this counts the orders whose first half is a smaller number. */
  readonly #before: Int32Array;
  /** For each possible second half of an order, this gives its index among the halves that have the same miners. */
  readonly #place: Int32Array;

  constructor(packed: number, miners: number) {
    const low = miners >> 1;
    const high = miners - low;
    this.#lowBits = 2 * low;

    const halves = new Map<number, number>();
    this.#place = new Int32Array(4 ** low).map((_, half) => {
      const crews = census(half, low);
      const place = halves.get(crews) ?? 0;
      halves.set(crews, place + 1);
      return place;
    });

    const everyone = census(packed, miners);
    let orders = 0;
    this.#before = new Int32Array(4 ** high).map((_, half) => {
      const before = orders;
      orders += halves.get(everyone - census(half, high)) ?? 0;
      return before;
    });
    this.orders = orders;
  }

  rank(packed: number): number {
    const bits = this.#lowBits;
    return (this.#before[packed >> bits] as number) + (this.#place[packed & ((1 << bits) - 1)] as number);
  }
}

/** Counts the miners of each colour. The result has five bits for each count, so results can be subtracted. */
function census(packed: number, miners: number): number {
  let crews = 0;
  for (let miner = 0; miner < miners; miner++) crews += 1 << (5 * ((packed >> (2 * miner)) & 3));
  return crews;
}
