// Four knights can leave a tunnel in 24 orders. This file picks the few that a player should look at.

import { estimate } from '../battle/estimate.js';
import { mean } from '../battle/lairs.js';
import { bookOf, type ExpeditionMod, type TraitBook } from '../battle/trait-book.js';
import type { ExpeditionView } from '../model/view.js';
import { sameOrder } from '../tunnel/passing.js';
import { afterOil } from './descent.js';
import { type Forecasts, forecastAfter, lineIn, type Order, ordersOf, stepsToFollow } from './outlook.js';

/** A GoodOrder is an order that is worth a look, with its two prices and what it is worth. */
export interface GoodOrder extends Order {
  /** `follow` costs this many steps in all. `oil` is the price for a player who makes the moves himself. */
  readonly followOil: number;
  /** These forecasts hold if the player makes the fewest moves himself. */
  readonly forecasts: Forecasts;
}

const MOST_CHANGES = 3;
/** One oil is taken to be worth this fraction of the knights' health. */
const OIL_WORTH = 0.004;
/** A new order must be better than the present one by this fraction of the knights' health. */
const LEAST_GAIN = 0.005;

/**
 * In a tunnel, returns the present order, and then up to three better ones. The best comes first, and each of the others
 * takes fewer moves than the one before it.
 */
export function goodOrdersOf(view: ExpeditionView, mod?: ExpeditionMod): GoodOrder[] {
  return goodOrdersWith(bookOf(mod), view);
}

export function goodOrdersWith(book: TraitBook, view: ExpeditionView): GoodOrder[] {
  const ranked = rankOrders(book, view);
  const kept = ranked.find(({ order }) => order === sameOrder(view.file.length));
  if (!kept) return [];
  const changes: Order[] = [];
  for (const each of ranked)
    if (each.cost < kept.cost - LEAST_GAIN && changes.every(({ moves }) => each.moves < moves)) changes.push(each);
  return [kept, ...changes.slice(0, MOST_CHANGES)].map(({ order, moves, oil }) => ({
    order,
    moves,
    oil,
    followOil: stepsToFollow(view, order),
    forecasts: forecastAfter(book, view, order, oil),
  }));
}

/** Sorts the orders by what the battles ahead and the walk should cost, with the cheapest first. */
export function rankOrders(book: TraitBook, view: ExpeditionView): (Order & { readonly cost: number })[] {
  const costOf = ({ order, oil }: Order): number => {
    const dark = Math.max(0, oil - view.oil);
    const line = lineIn(view, order).map((knight) => ({ ...knight, hp: Math.max(0, knight.hp - dark) }));
    if (!view.board) return estimate(line, afterOil(view, view.oil - oil + dark), book).cost;
    return mean(view.lairs.map(({ monsters }) => estimate(line, monsters, book).cost)) + OIL_WORTH * oil;
  };
  return ordersOf(view)
    .map((order) => ({ ...order, cost: costOf(order) }))
    .sort((a, b) => a.cost - b.cost);
}
