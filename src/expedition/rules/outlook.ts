// This file predicts the costs of battles and tunnels. It reads only what the player sees, so it reveals no secret.

import { checkArgument } from '../../core/arguments.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import { type Forecast, forecastBattle } from '../battle/forecast.js';
import { bookOf, type ExpeditionMod, type TraitBook } from '../battle/trait-book.js';
import { FLOORS } from '../model/constants.js';
import {
  type CompanionView,
  checkExpeditionView,
  type ExpeditionView,
  type FoeView,
  type Terms,
} from '../model/view.js';
import { feeFor, sameOrder, waysThrough } from '../tunnel/passing.js';
import { heldOf } from './company.js';
import { afterOil } from './last-battle.js';
import { remembering } from './remembering.js';

/** Each key is a lair's letter (X, Y or Z). On the last floor and later, the key `lord` covers the final battle. */
export type Forecasts = Readonly<Record<string, Forecast>>;

/** An Order is one order in which the knights can leave a tunnel, with the lowest cost of reaching that order. */
export interface Order {
  /** This gives the knights' numbers from the front, such as '2143'. */
  readonly order: string;
  readonly moves: number;
  /** This many of the moves burn oil, because the miner's lamp does not light them. */
  readonly oil: number;
}

/** Most moves do not change a forecast. */
const rememberedForecast = remembering((book, line: readonly CompanionView[], foes: readonly FoeView[]) =>
  forecastBattle(line, foes, book),
);

/**
 * Returns the likely cost of each battle that the player can see. Pass an `order`, such as '2143', to ask about the
 * knights in that order. In a tunnel, the answer includes the cost of reordering them. Throws `InputError`.
 */
export function forecast(view: ExpeditionView, order?: string, mod?: ExpeditionMod): Forecasts {
  checkExpeditionView(view);
  checkArgument(
    order === undefined || (typeof order === 'string' && [...order].sort().join('') === sameOrder(view.file.length)),
    "An order names each knight once by his place in the line, as in '2143'.",
  );
  return forecastWith(bookOf(mod), view, order);
}

/** This is `forecast` without the argument checks, for a caller that already has the game's TraitBook. */
export function forecastWith(book: TraitBook, view: ExpeditionView, order?: string): Forecasts {
  return forecastAfter(book, view, order, stepsToFollow(view, order ?? sameOrder(view.file.length)));
}

/** Returns the forecasts that hold after the knights have paid for `steps` steps to stand in `order`. */
export function forecastAfter(
  book: TraitBook,
  view: ExpeditionView,
  order: string | undefined,
  steps: number,
): Forecasts {
  if (!view.file.some(({ hp }) => hp > 0) || view.status === 'won') return {};
  const line = lineAfter(view, order, steps);
  const lairs = forecastLairs(book, view, line);
  if (view.floor < FLOORS) return lairs;
  const oil = heldOf(Math.max(0, view.oil - steps) + (view.board ? view.terms.giftOil : 0), view.terms);
  return { ...lairs, lord: forecastOf(line, afterOil(view, oil), book) };
}

/** Returns the likely cost of each of the floor's lairs for the knights in `line`. */
export function forecastLairs(book: TraitBook, { lairs }: ExpeditionView, line: readonly CompanionView[]): Forecasts {
  return Object.fromEntries(lairs.map(({ sign, monsters }) => [sign, forecastOf(line, monsters, book)]));
}

/** Returns the likely cost of one battle. */
export function forecastOf(line: readonly CompanionView[], foes: readonly FoeView[], book: TraitBook): Forecast {
  return rememberedForecast(book, line, foes);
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

/** Returns the knights after the stair has healed those who stand. */
export function afterStair(line: readonly CompanionView[], { stairHeals }: Terms): CompanionView[] {
  return line.map((knight) => {
    const { hp, maxHp } = knight;
    return { ...knight, hp: hp && Math.min(maxHp, hp + Math.ceil(stairHeals * maxHp)) };
  });
}

export function cavesOf({ board, terrain, team, moves }: ExpeditionView): CavesView | undefined {
  return board && terrain && team && { status: 'playing', moves, board, terrain, team };
}
