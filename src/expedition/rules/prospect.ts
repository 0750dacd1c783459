// The lord is far away for most of a descent. This file tells the player, on every floor, how ready the knights are.

import { expected } from '../../core/errors.js';
import { type Estimate, estimate, total } from '../battle/estimate.js';
import { forecastBattle, ROUGH_TRIALS } from '../battle/forecast.js';
import { mean } from '../battle/lairs.js';
import { type Option, optionsIn } from '../battle/options.js';
import type { TraitBook } from '../battle/trait-book.js';
import { FLOORS } from '../model/constants.js';
import type { ExpeditionMove } from '../model/events.js';
import { permutations } from '../model/lists.js';
import type { CompanionView, ExpeditionView, FoeView } from '../model/view.js';
import { sameOrder } from '../tunnel/passing.js';
import { afterOil } from './last-battle.js';
import { afterLeaving, wayDown } from './leaving.js';
import { lineIn } from './outlook.js';
import { remembering } from './remembering.js';

/** The order that is best with average dice may not win most often. So this many orders are also simulated. */
const FINALISTS = 3;

type EstimatedOrder = Estimate & { readonly order: string; readonly line: readonly CompanionView[] };

/** A Prospect says what the knights would do against the lord, if they met him next. */
export interface Prospect {
  /** The knights do best against the lord in this order, such as '2143'. */
  readonly order: string;
  /** With average dice, the knights would take this fraction of the health of the lord and his guards. */
  readonly harm: number;
  /** This is a rough chance to win in that order. It is given on the last floor, and whenever `harm` is 1. */
  readonly chance?: number;
  /** This is set if no path to the last floor's stair was found. The prospect then assumes the costly `detour` move. */
  readonly detour?: true;
}

/** A Gain is one way to take a card or a trait, with what it is worth later and what it is worth now. */
export interface Gain extends Omit<Option, 'line'> {
  /** The knights would have this prospect after they took it. */
  readonly prospect: Prospect;
  /** In the present order, it saves about this much health in each of the floor's lairs, if any are left. */
  readonly saves?: number;
}

/** Returns the prospect, unless the knights are at the muster, past the last floor or beaten. */
export function prospectOf(book: TraitBook, view: ExpeditionView): Prospect | undefined {
  return view.board && !['muster', 'lost'].includes(view.status) ? prospectFor(book, view, lastWay(view)) : undefined;
}

/** Returns what each card or trait on offer is worth, for each knight who can take it. */
export function gainsOf(book: TraitBook, view: ExpeditionView): Gain[] {
  return view.choice ? rememberedGains(book, view) : [];
}

/** The ending asks again about every offer of the descent. */
const rememberedGains = remembering(findGains);

function findGains(book: TraitBook, view: ExpeditionView): Gain[] {
  const { file, lairs } = view;
  const way = lastWay(view);
  // Wounds are left out, so that the battles are not cut short. A fallen knight stays down.
  const costOfLairs = (knights: readonly CompanionView[]): number => {
    const line = knights.map((knight) => ({ ...knight, hp: knight.hp && knight.maxHp }));
    return total(line, 'maxHp') * mean(lairs.map(({ monsters }) => estimate(line, monsters, book).cost));
  };
  return optionsIn(view).map(({ line, ...option }) => ({
    ...option,
    prospect: prospectFor(book, { ...view, file: line }, way),
    saves: lairs.length > 0 ? Math.round(costOfLairs(file) - costOfLairs(line)) || 0 : undefined,
  }));
}

/** Returns the moves that leave the last floor. On earlier floors the prospect ignores such moves, so there are none. */
function lastWay(view: ExpeditionView): readonly ExpeditionMove[] {
  return view.floor < FLOORS ? [] : wayDown(view);
}

function prospectFor(book: TraitBook, view: ExpeditionView, way: readonly ExpeditionMove[]): Prospect {
  const isLast = view.floor >= FLOORS;
  // Before the last floor, we can't know the health and oil that the knights will bring to the lord.
  // So we assume that they have full health and no oil, and that the lord gains no more health.
  const rested = view.file.map((knight) => ({ ...knight, hp: knight.maxHp }));
  const { file, oil } = isLast ? afterLeaving(view, way) : { file: rested, oil: 0 };
  const foes = isLast ? afterOil(view, oil) : view.lord.monsters;
  const ranked = rankOrders(book, { ...view, file }, foes);
  const first = expected(ranked[0]);
  if (!isLast && first.left > 0) return { order: first.order, harm: 1 - first.left };
  const finalists = ranked.slice(0, FINALISTS).filter(({ left }) => isLast || left === 0);
  const best = likeliestToWin(book, finalists, foes);
  return way[0] === 'detour' ? { ...best, detour: true } : best;
}

/** Estimates the battle with average dice for every order of the knights. The order with the lowest cost comes first. */
function rankOrders(book: TraitBook, view: ExpeditionView, foes: readonly FoeView[]): EstimatedOrder[] {
  const estimates = new Map<string, EstimatedOrder>();
  for (const places of permutations([...sameOrder(view.file.length)])) {
    const order = places.join('');
    const line = lineIn(view, order);
    // A knight with 0 health does not fight. Orders that differ only in his place are the same, so one is enough.
    const fighters = line.flatMap(({ id, hp }) => (hp > 0 ? id : [])).join();
    if (!estimates.has(fighters)) estimates.set(fighters, { order, line, ...estimate(line, foes, book) });
  }
  return [...estimates.values()].sort((a, b) => a.cost - b.cost);
}

/** This caches its results, because each step of a walk to the stair asks for a forecast of the same battle. */
const roughForecast = remembering((book, line: readonly CompanionView[], foes: readonly FoeView[]) =>
  forecastBattle(line, foes, book, ROUGH_TRIALS),
);

/** Simulates the battle with random dice for each order, and returns the prospect of the order that wins most often. */
function likeliestToWin(book: TraitBook, orders: readonly EstimatedOrder[], foes: readonly FoeView[]): Prospect {
  let best: (Prospect & { chance: number }) | undefined;
  for (const { order, line, left } of orders) {
    const chance = 1 - roughForecast(book, line, foes).defeat;
    if (!best || chance > best.chance) best = { order, harm: 1 - left, chance };
    // No order can do better than a certain win, so the others need no simulation.
    if (chance === 1) break;
  }
  return expected(best);
}
