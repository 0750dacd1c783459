// Four knights can leave a tunnel in 24 orders. This file picks the few that a player should look at.

import { estimate } from '../battle/estimate.js';
import { forecastBattle } from '../battle/forecast.js';
import { mean } from '../battle/lairs.js';
import { bookOf, type ExpeditionMod, type TraitBook } from '../battle/trait-book.js';
import type { ExpeditionView } from '../model/view.js';
import { sameOrder } from '../tunnel/passing.js';
import { afterOil } from './descent.js';
import { type Forecasts, forecastAfter, lineAfter, type Order, ordersOf, stepsToFollow } from './outlook.js';

/** A GoodOrder is an order that is worth a look, with its two prices and what it is worth. */
export interface GoodOrder extends Order {
  /** `follow` costs this many steps in all. `oil` is the price for a player who makes the moves himself. */
  readonly followOil: number;
  /** These forecasts hold if the player makes the fewest moves himself. */
  readonly forecasts: Forecasts;
}

type Ranked = Order & { readonly cost: number };

const MOST_CHANGES = 3;
const ROUGH_TRIALS = 240;
/** One oil is taken to be worth this fraction of the knights' health. */
const OIL_WORTH = 0.004;
/** A new order must be better than the present one by this fraction of the knights' health, or by this chance. */
const LEAST_GAIN = 0.005;

/**
 * In a tunnel, returns the present order, and then up to three better ones. The best comes first, and each of the others
 * takes fewer moves than the one before it.
 */
export function goodOrdersOf(view: ExpeditionView, mod?: ExpeditionMod): GoodOrder[] {
  return goodOrdersWith(bookOf(mod), view);
}

export function goodOrdersWith(book: TraitBook, view: ExpeditionView): GoodOrder[] {
  const ranked = view.board ? rankForLairs(book, view) : rankForLord(book, view);
  return worthHaving(ranked).map(({ order, moves, oil }) => ({
    order,
    moves,
    oil,
    followOil: stepsToFollow(view, order),
    forecasts: forecastAfter(book, view, order, oil),
  }));
}

/** Returns the present order, and then better ones. An order is left out if a still better one is no longer. */
function worthHaving(ranked: readonly Ranked[]): Ranked[] {
  const kept = ranked.find(({ order }) => order === sameOrder(order.length));
  if (!kept) return [];
  const changes: Ranked[] = [];
  for (const each of ranked)
    if (each.cost < kept.cost - LEAST_GAIN && changes.every(({ moves }) => each.moves < moves)) changes.push(each);
  return [kept, ...changes.slice(0, MOST_CHANGES)];
}

/** Sorts the orders by the health that the next floor's lairs should cost, and by the oil of the walk. */
function rankForLairs(book: TraitBook, view: ExpeditionView): Ranked[] {
  return rank(ordersOf(view), ({ order, oil }) => {
    const line = lineAfter(view, order, oil);
    return mean(view.lairs.map(({ monsters }) => estimate(line, monsters, book).cost)) + OIL_WORTH * oil;
  });
}

/**
 * Sorts the likeliest orders by their risk of defeat. A battle with no dice can't tell that risk, and full forecasts of
 * all orders are slow. So every order gets a rough forecast, and only the best few get a full one.
 */
function rankForLord(book: TraitBook, view: ExpeditionView): Ranked[] {
  const rough = rank(ordersOf(view), ({ order, oil }) => {
    const foes = afterOil(view, Math.max(0, view.oil - oil));
    return forecastBattle(lineAfter(view, order, oil), foes, book, ROUGH_TRIALS).defeat;
  });
  const finalists = new Set([...worthHaving(rough), ...rough.slice(0, MOST_CHANGES)]);
  return rank([...finalists], ({ order, oil }) => forecastAfter(book, view, order, oil).lord?.defeat ?? 1);
}

function rank(orders: readonly Order[], costOf: (order: Order) => number): Ranked[] {
  return orders
    .map((order) => ({ ...order, cost: costOf(order) }))
    .sort((a, b) => a.cost - b.cost || a.moves - b.moves);
}
