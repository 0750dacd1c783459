// This file predicts the costs of battles. It reads only what the player sees, so it reveals no secret.

import { checkArgument } from '../../core/arguments.js';
import { type Forecast, forecastBattle } from '../battle/forecast.js';
import type { ExpeditionMod, TraitBook } from '../battle/trait-book.js';
import { bookFor } from '../edition/editions.js';
import { FLOORS } from '../model/constants.js';
import { type CompanionView, checkExpeditionView, type ExpeditionView, type FoeView } from '../model/view.js';
import { sameOrder } from '../tunnel/passing.js';
import { afterOil } from './last-battle.js';
import { afterLeaving, wayDown } from './leaving.js';
import { lineAfter, stepsToFollow } from './outlook.js';
import { remembering } from './remembering.js';

/**
 * Each key is a lair's letter (X, Y or Z). On the last floor and later, the key `lord` covers the final battle, as it
 * would be if the team left the floor now.
 */
export type Forecasts = Readonly<Record<string, Forecast>>;

/** Simulating a battle is slow, and most moves change none of its fighters. So recent results are kept and reused. */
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
  return forecastWith(bookFor(view, mod), view, order);
}

/** Does what `forecast` does, but does not check its arguments. `book` holds the traits that the fighters can have. */
export function forecastWith(book: TraitBook, view: ExpeditionView, order?: string): Forecasts {
  return forecastAfter(book, view, order, stepsToFollow(view, order ?? sameOrder(view.file.length)));
}

/** Predicts the battles for the knights in `order`, after `steps` more steps. A step costs oil, or else health. */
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
  const { file, oil } = afterLeaving({ ...view, file: line, oil: Math.max(0, view.oil - steps) }, wayDown(view));
  return { ...lairs, lord: forecastOf(file, afterOil(view, oil), book) };
}

/** Predicts a battle between the knights in `line` and each lair (group of monsters) on this floor. */
export function forecastLairs(book: TraitBook, { lairs }: ExpeditionView, line: readonly CompanionView[]): Forecasts {
  return Object.fromEntries(lairs.map(({ sign, monsters }) => [sign, forecastOf(line, monsters, book)]));
}

/** Returns the likely cost of one battle. */
export function forecastOf(line: readonly CompanionView[], foes: readonly FoeView[], book: TraitBook): Forecast {
  return rememberedForecast(book, line, foes);
}
