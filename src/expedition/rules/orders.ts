// Four knights can leave a tunnel in 24 orders. This file picks the few that a player should look at.

import { estimate, total } from '../battle/estimate.js';
import { forecastBattle, ROUGH_TRIALS } from '../battle/forecast.js';
import { mean } from '../battle/lairs.js';
import type { ExpeditionMod, TraitBook } from '../battle/trait-book.js';
import { bookFor } from '../edition/editions.js';
import { checkExpeditionView, type ExpeditionView } from '../model/view.js';
import { sameOrder } from '../tunnel/passing.js';
import { type Forecasts, forecastAfter } from './forecasts.js';
import { afterOil } from './last-battle.js';
import { lineAfter, type Order, ordersOf, stepsToFollow } from './outlook.js';
import { remembering } from './remembering.js';

/** A GoodOrder is an order that is worth a look, with its two prices and what it is worth. */
export interface GoodOrder extends Order {
  /** `follow` costs this many steps in all. `oil` is the price for a player who makes the moves himself. */
  readonly followOil: number;
  /** These forecasts hold if the player makes the fewest moves himself. */
  readonly forecasts: Forecasts;
}

type Ranked = Order & { readonly cost: number };

const MOST_CHANGES = 3;
/** This many of the orders with the best rough costs always get full forecasts. */
const FINALISTS = 4;
/** One oil is taken to be worth this fraction of the knights' health. */
const OIL_WORTH = 0.004;
/** A knight's fall is taken to cost this fraction of the knights' health. */
const FALL_COST = 0.2;
/** A new order must be better than the present one by this fraction of the knights' health, or by this chance. */
const LEAST_GAIN = 0.005;

/**
 * In a tunnel, returns the present order, and then up to three better ones. The best comes first, and each of the others
 * takes fewer moves than the one before it.
 */
export function goodOrdersOf(view: ExpeditionView, mod?: ExpeditionMod): GoodOrder[] {
  checkExpeditionView(view);
  return goodOrdersWith(bookFor(view, mod), view);
}

/** The answer is remembered, because the ending asks again about the last tunnel. */
export const goodOrdersWith: (book: TraitBook, view: ExpeditionView) => GoodOrder[] = remembering(findGoodOrders);

/** Full forecasts of all orders would be slow. So every order gets a rough cost, and only the best few get forecasts. */
function findGoodOrders(book: TraitBook, view: ExpeditionView): GoodOrder[] {
  const forecastsOf = ({ order, oil }: Order): Forecasts => forecastAfter(book, view, order, oil);
  const rough = rank(ordersOf(view), (order) => roughCost(book, view, order));
  const finalists = new Set([...worthHaving(rough), ...rough.slice(0, FINALISTS)]);
  const ranked = rank([...finalists], (order) => forecastCost(view, order, forecastsOf(order)));
  return worthHaving(ranked).map(({ cost, ...each }) => ({
    ...each,
    followOil: stepsToFollow(view, each.order),
    forecasts: forecastsOf(each),
  }));
}

/** Returns the present order, and then better ones. An order is left out if a better one needs no more moves. */
function worthHaving(ranked: readonly Ranked[]): Ranked[] {
  const kept = ranked.find(({ order }) => order === sameOrder(order.length));
  if (!kept) return [];
  const changes: Ranked[] = [];
  for (const each of ranked)
    if (each.cost < kept.cost - LEAST_GAIN && changes.every(({ moves }) => each.moves < moves)) changes.push(each);
  return [kept, ...changes.slice(0, MOST_CHANGES)];
}

/** Returns the risk of defeat by the lord if he is next, and otherwise what the next floor's lairs should cost. */
function forecastCost({ board, file }: ExpeditionView, { oil }: Order, { lord, ...lairs }: Forecasts): number {
  if (!board) return lord?.defeat ?? 1;
  const costs = Object.values(lairs).map(({ health, fall }) => health / total(file, 'maxHp') + FALL_COST * fall);
  return mean(costs) + OIL_WORTH * oil;
}

/** This is a quick guess at `forecastCost`. A battle with no dice can't tell the risk of defeat, so the lord's has dice. */
function roughCost(book: TraitBook, view: ExpeditionView, { order, oil }: Order): number {
  const line = lineAfter(view, order, oil);
  if (!view.board) return forecastBattle(line, afterOil(view, Math.max(0, view.oil - oil)), book, ROUGH_TRIALS).defeat;
  const battles = view.lairs.map(({ monsters }) => estimate(line, monsters, book));
  return mean(battles.map(({ cost, lowest }) => cost + FALL_COST * (1 - lowest))) + OIL_WORTH * oil;
}

function rank(orders: readonly Order[], costOf: (order: Order) => number): Ranked[] {
  return orders
    .map((order) => ({ ...order, cost: costOf(order) }))
    .sort((a, b) => a.cost - b.cost || a.moves - b.moves);
}
