// In the tunnel between two floors, the knights must let a miner pass. The knights may change their order meanwhile.

import { Dice } from '../../core/dice.js';
import type { MineTunnel, TunnelMove, TunnelPosition } from '../../games/tunnel/rules/mine-tunnel.js';
import { TrialTunnel } from '../../games/tunnel/rules/trial-tunnel.js';
import { GUIDE_STEPS } from '../model/constants.js';

export interface TunnelShape {
  readonly miners: number;
  /** The side cave has room for this many people. */
  readonly depth: number;
  /** This many moves burn no oil, thanks to the miner's lamp. That is enough to reach about 40% of the orders. */
  readonly lit: number;
}

type Passing = TunnelPosition & Pick<TunnelShape, 'depth'>;

const SHAPES: readonly TunnelShape[] = [
  { miners: 1, depth: 2, lit: 14 },
  { miners: 1, depth: 3, lit: 12 },
  { miners: 2, depth: 2, lit: 14 },
  { miners: 2, depth: 3, lit: 13 },
];

/** Returns the shape of the tunnel that leads to a floor. The first tunnel is always the simplest. */
export function shapeOf(seed: string, floor: number): TunnelShape {
  return Dice.fromSeed(seed, `tunnel ${floor}`).pick(floor === 2 ? SHAPES.slice(0, 1) : SHAPES);
}

/** Creates a tunnel with a queue such as '4321M'. The knights walk right, so knight 1 is next to the miners (M). */
export function openTunnel(knights: number, { miners, depth }: TunnelShape): MineTunnel {
  const queue = '4321'.slice(-knights) + 'M'.repeat(miners);
  return tunnelAt({ queue, side: 'middle', cave: '', depth });
}

export function tunnelAt({ queue, side, cave, depth }: Passing): MineTunnel {
  return new TrialTunnel({ queue, side, cave, goal: '', depth }, (now) => orderOf(now) !== undefined);
}

/** Returns the knights' new order from the front, such as '2143', or undefined if a miner has not passed them yet. */
export function orderOf({ queue, cave }: TunnelPosition): string | undefined {
  return cave === '' && /^M+\d+$/.test(queue) ? [...queue.replaceAll('M', '')].reverse().join('') : undefined;
}

/** Returns the order in which nobody has changed places, such as '1234'. */
export function sameOrder(knights: number): string {
  return '1234'.slice(0, knights);
}

/** Returns the extra cost, in steps, of the `follow` move to this order. Keeping the same order costs nothing extra. */
export function feeFor(order: string): number {
  return order === sameOrder(order.length) ? 0 : GUIDE_STEPS;
}

/** This caches the results of `waysThrough`, because every game searches from the same few tunnel positions. */
const known = new Map<string, ReadonlyMap<string, readonly TunnelMove[]>>();
const MOST_KNOWN = 200;

/** Finds the fewest moves to each order in which the knights can leave, by breadth-first search. Shortest is first. */
export function waysThrough(from: Passing): ReadonlyMap<string, readonly TunnelMove[]> {
  const keyOf = ({ queue, side, cave, depth }: Passing): string => `${queue} ${side} ${cave} ${depth}`;
  const remembered = known.get(keyOf(from));
  if (remembered) return remembered;
  const ways = new Map<string, readonly TunnelMove[]>();
  const seen = new Map([[keyOf(from), { position: from, moves: [] as TunnelMove[] }]]);
  for (const { position, moves } of seen.values()) {
    const order = orderOf(position);
    if (order && !ways.has(order)) ways.set(order, moves);
    const tunnel = tunnelAt(position);
    for (const move of tunnel.legalMoves()) {
      tunnel.play(move);
      const next = tunnel.observe();
      tunnel.takeBack();
      if (!seen.has(keyOf(next))) seen.set(keyOf(next), { position: next, moves: [...moves, move] });
    }
  }
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(keyOf(from), ways);
  return ways;
}
