// This file works out where the knights stand, and what each order in a tunnel costs. It reads only what the player sees.

import type { CavesView } from '../../games/caves/rules/game.js';
import { type CompanionView, checkExpeditionView, type ExpeditionView } from '../model/view.js';
import { feeFor, waysThrough } from '../tunnel/passing.js';

/** An Order is one order in which the knights can leave a tunnel, with the lowest cost of reaching that order. */
export interface Order {
  /** This gives the knights' numbers from the front, such as '2143'. */
  readonly order: string;
  readonly moves: number;
  /** This many of the moves burn oil, because the miner's lamp does not light them. */
  readonly oil: number;
}

/** Returns the cost, in steps, of the `follow` move that puts the knights in `order`. Outside a tunnel it is 0. */
export function stepsToFollow(view: ExpeditionView, order: string): number {
  const way = ordersOf(view).find((each) => each.order === order);
  return way ? way.oil + feeFor(order, view.terms) : 0;
}

/** In a tunnel, returns every order that the knights can end in, with the cheapest first. */
export function ordersOf(view: ExpeditionView): Order[] {
  checkExpeditionView(view);
  const { tunnel } = view;
  const ways = tunnel ? [...waysThrough(tunnel)] : [];
  return ways.map(([order, { length }]) => ({ order, moves: length, oil: Math.max(0, length - (tunnel?.lit ?? 0)) }));
}

export function lineIn({ file }: ExpeditionView, order: string | undefined): readonly CompanionView[] {
  return order ? [...order].flatMap((place) => file[Number(place) - 1] ?? []) : file;
}

/** Returns the knights in `order`, after they have paid for `steps` steps. Each step with no oil costs health. */
export function lineAfter(view: ExpeditionView, order: string | undefined, steps: number): CompanionView[] {
  const dark = Math.max(0, steps - view.oil);
  return lineIn(view, order).map((knight) => ({ ...knight, hp: Math.max(0, knight.hp - dark) }));
}

export function cavesOf({ board, terrain, team, moves }: ExpeditionView): CavesView | undefined {
  return board && terrain && team && { status: 'playing', moves, board, terrain, team };
}
