// In the tunnel between two floors, the knights must let a miner pass. The knights may change their order meanwhile.

import type { MineTunnel, TunnelMove, TunnelPosition } from '../../games/tunnel/rules/mine-tunnel.js';
import { TrialTunnel } from '../../games/tunnel/rules/trial-tunnel.js';
import { memory } from '../model/lists.js';
import type { PassingView, Terms } from '../model/view.js';

/** `lit` moves burn no oil, thanks to the miner's lamp. */
export interface TunnelShape extends Pick<PassingView, 'depth' | 'lit' | 'front'> {
  readonly miners: number;
  /** At the start, the miners have this many knights still to pass. They have passed any others on the stair. */
  readonly toPass: number;
}

type Passing = Omit<PassingView, 'lit'>;

/** Creates a tunnel with a queue such as '1M234', in which a miner (M) has three knights to pass. */
export function openTunnel(knights: number, { miners, toPass, depth, front }: TunnelShape): MineTunnel {
  const line = sameOrder(knights);
  const queue = fromFront(line.slice(0, -toPass) + 'M'.repeat(miners) + line.slice(-toPass), front);
  return tunnelAt({ queue, side: 'middle', cave: '', depth, front });
}

export function tunnelAt({ queue, side, cave, depth, front }: Passing): MineTunnel {
  return new TrialTunnel({ queue, side, cave, goal: '', depth }, (now) => orderOf(now, front) !== undefined);
}

/** Returns the knights' new order from the front, such as '2143', or undefined if a miner has not passed them yet. */
export function orderOf({ queue, cave }: TunnelPosition, front: Passing['front']): string | undefined {
  return cave === '' ? /^(\d+)M+$/.exec(fromFront(queue, front))?.[1] : undefined;
}

/** Returns the queue in which the knights leave the tunnel in this order, such as '2143M'. */
export function goalOf({ queue, cave, front }: Passing, order: string): string {
  return fromFront(order + (queue + cave).replace(/\d/g, ''), front);
}

function fromFront(queue: string, front: Passing['front']): string {
  return front === 'left' ? queue : [...queue].reverse().join('');
}

/** Returns the order in which nobody has changed places, such as '1234'. */
export function sameOrder(knights: number): string {
  return '1234'.slice(0, knights);
}

/** Returns the extra cost, in steps, of the `follow` move to this order. Keeping the same order costs nothing extra. */
export function feeFor(order: string, { guideSteps }: Terms): number {
  return order === sameOrder(order.length) ? 0 : guideSteps;
}

/** This caches the results of `waysThrough`, because every game searches from the same few tunnel positions. */
const remembered = memory<ReadonlyMap<string, readonly TunnelMove[]>>(200);

const keyOf = ({ queue, side, cave }: TunnelPosition): string => `${queue} ${side} ${cave}`;

/** Finds the fewest moves to each order in which the knights can leave. The shortest way is first. */
export function waysThrough(from: Passing): ReadonlyMap<string, readonly TunnelMove[]> {
  return remembered(`${keyOf(from)} ${from.depth} ${from.front}`, () => searchFrom(from));
}

/** This is a breadth-first search. */
function searchFrom(from: Passing): Map<string, readonly TunnelMove[]> {
  const ways = new Map<string, readonly TunnelMove[]>();
  const seen = new Map([[keyOf(from), { position: from, moves: [] as TunnelMove[] }]]);
  for (const { position, moves } of seen.values()) {
    const order = orderOf(position, from.front);
    if (order && !ways.has(order)) ways.set(order, moves);
    const tunnel = tunnelAt(position);
    for (const move of tunnel.legalMoves()) {
      tunnel.play(move);
      const next = { ...tunnel.observe(), front: from.front };
      tunnel.takeBack();
      if (!seen.has(keyOf(next))) seen.set(keyOf(next), { position: next, moves: [...moves, move] });
    }
  }
  return ways;
}
