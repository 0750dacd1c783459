// The tunnel between two floors, in which the file must get a miner past, and may change its order in doing so.

import { Dice } from '../../core/dice.js';
import type { MineTunnel, TunnelMove, TunnelPosition } from '../../games/tunnel/rules/mine-tunnel.js';
import { TrialTunnel } from '../../games/tunnel/rules/trial-tunnel.js';
import { GUIDE_STEPS } from '../model/constants.js';

/** How one tunnel differs from the next. */
export interface TunnelShape {
  readonly miners: number;
  /** How many the cave holds. */
  readonly depth: number;
  /** The moves that the miner's lamp lights. Some four in ten of the orders take no more. */
  readonly lit: number;
}

const SHAPES: readonly TunnelShape[] = [
  { miners: 1, depth: 2, lit: 14 },
  { miners: 1, depth: 3, lit: 12 },
  { miners: 2, depth: 2, lit: 14 },
  { miners: 2, depth: 3, lit: 13 },
];

/** The tunnel that leads to a floor. The first is the simplest. */
export function shapeOf(seed: string, floor: number): TunnelShape {
  return Dice.fromSeed(seed, `tunnel ${floor}`).pick(floor === 2 ? SHAPES.slice(0, 1) : SHAPES);
}

/** The file walks to the right, so its front, 1, is next to the miners. */
export function openTunnel(knights: number, { miners, depth }: TunnelShape): MineTunnel {
  const queue = '4321'.slice(-knights) + 'M'.repeat(miners);
  return tunnelAt({ queue, side: 'middle', cave: '' }, depth);
}

export function tunnelAt({ queue, side, cave }: TunnelPosition, depth: number): MineTunnel {
  return new TrialTunnel({ queue, side, cave, goal: '', depth }, (now) => orderOf(now) !== undefined);
}

/** The new file from its front, by the knights' old places, once the miners are past. */
export function orderOf({ queue, cave }: TunnelPosition): string | undefined {
  return cave === '' && /^M+\d+$/.test(queue) ? [...queue.replaceAll('M', '')].reverse().join('') : undefined;
}

/** The order that leaves every knight in his place. */
export function sameOrder(knights: number): string {
  return '1234'.slice(0, knights);
}

/** What the miner asks for leading the way. Keeping the order is the same few moves each time, so that is free. */
export function feeFor(order: string): number {
  return order === sameOrder(order.length) ? 0 : GUIDE_STEPS;
}

/** Every descent asks about the same few positions. */
const known = new Map<string, ReadonlyMap<string, readonly TunnelMove[]>>();
const MOST_KNOWN = 200;

/** For each order that the file can end in, a shortest way there, the cheapest first. It is a breadth-first search. */
export function waysThrough(from: TunnelPosition, depth: number): ReadonlyMap<string, readonly TunnelMove[]> {
  const keyOf = ({ queue, side, cave }: TunnelPosition): string => `${queue} ${side} ${cave} ${depth}`;
  const remembered = known.get(keyOf(from));
  if (remembered) return remembered;
  const ways = new Map<string, readonly TunnelMove[]>();
  const seen = new Map([[keyOf(from), { position: from, moves: [] as TunnelMove[] }]]);
  for (const { position, moves } of seen.values()) {
    const order = orderOf(position);
    if (order && !ways.has(order)) ways.set(order, moves);
    const tunnel = tunnelAt(position, depth);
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
