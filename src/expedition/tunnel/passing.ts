// In the tunnel between two floors, the knights must let a miner pass, and they may change their order as they do.

import { Dice } from '../../core/dice.js';
import type { MineTunnel, TunnelMove, TunnelPosition } from '../../games/tunnel/rules/mine-tunnel.js';
import { TrialTunnel } from '../../games/tunnel/rules/trial-tunnel.js';
import { GUIDE_STEPS } from '../model/constants.js';

export interface TunnelShape {
  readonly miners: number;
  /** The side cave has room for this many people. */
  readonly depth: number;
  /** The miner's lamp lights this many moves, which is enough for about four in ten of the possible orders. */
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

/** The knights walk to the right, so the front knight, number 1, is next to the miners. */
export function openTunnel(knights: number, { miners, depth }: TunnelShape): MineTunnel {
  const queue = '4321'.slice(-knights) + 'M'.repeat(miners);
  return tunnelAt({ queue, side: 'middle', cave: '', depth });
}

export function tunnelAt({ queue, side, cave, depth }: Passing): MineTunnel {
  return new TrialTunnel({ queue, side, cave, goal: '', depth }, (now) => orderOf(now) !== undefined);
}

/** Returns the knights' new order from the front, such as '2143', or nothing if the miners are not past yet. */
export function orderOf({ queue, cave }: TunnelPosition): string | undefined {
  return cave === '' && /^M+\d+$/.test(queue) ? [...queue.replaceAll('M', '')].reverse().join('') : undefined;
}

/** Returns the order in which nobody has changed places, such as '1234'. */
export function sameOrder(knights: number): string {
  return '1234'.slice(0, knights);
}

/** Returns the steps that the miner charges for leading the way. Keeping the same order is free. */
export function feeFor(order: string): number {
  return order === sameOrder(order.length) ? 0 : GUIDE_STEPS;
}

/** Every descent asks about the same few positions, so the answers are kept. */
const known = new Map<string, ReadonlyMap<string, readonly TunnelMove[]>>();
const MOST_KNOWN = 200;

/** Finds a shortest way to each order that the knights can end in, by breadth-first search. The shortest come first. */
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
