// What the player is told ahead of a battle or a tunnel. It is worked out from the view alone.

import { checkArgument } from '../../core/arguments.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import { type BattleForecast, forecastBattle } from '../battle/forecast.js';
import { bookOf, type ExpeditionMod, type TraitBook } from '../battle/trait-book.js';
import { FLOORS, MINER_OIL, MOST_OIL } from '../model/constants.js';
import { copyOf } from '../model/copy.js';
import { type CompanionView, checkView, type ExpeditionView, type FoeView } from '../model/view.js';
import { feeFor, sameOrder, waysThrough } from '../tunnel/passing.js';
import { afterOil } from './descent.js';

/** By the lairs' signs. From the last floor on, `lord` is for the file as it is now, with the last miner's oil. */
export type Forecasts = Readonly<Record<string, BattleForecast>>;

/** An order that the file can leave a tunnel in, and the least that it costs from here. */
export interface Order {
  /** The knights' numbers, from the front. */
  readonly order: string;
  readonly moves: number;
  /** Of those moves, the ones that the miner's lamp does not light. */
  readonly oil: number;
}

/** Most steps change no forecast, so the latest few are kept. */
const kept = new WeakMap<TraitBook, Map<string, BattleForecast>>();
const MOST_KEPT = 100;

/**
 * What each battle in view should cost. `order`, such as '2143', asks that for the file in another order. In a tunnel,
 * the answer is what it will be after following the miner to that order. Throws `InputError`.
 */
export function forecast(view: ExpeditionView, order?: string, mod?: ExpeditionMod): Forecasts {
  checkView(view);
  checkArgument(
    order === undefined || (typeof order === 'string' && [...order].sort().join('') === sameOrder(view.file.length)),
    "An order names each knight once by his place in the file, as in '2143'.",
  );
  return forecastWith(bookOf(mod), view, order);
}

/** The same for a caller who has the game's traits at hand. */
export function forecastWith(book: TraitBook, view: ExpeditionView, order?: string): Forecasts {
  if (!view.file.some(({ hp }) => hp > 0) || view.status === 'won') return {};
  const steps = stepsToFollow(view, order ?? sameOrder(view.file.length));
  const dark = Math.max(0, steps - view.oil);
  const file = lineIn(view, order).map((knight) => ({ ...knight, hp: Math.max(0, knight.hp - dark) }));
  const known = kept.get(book) ?? new Map<string, BattleForecast>();
  kept.set(book, known);
  const against = (foes: readonly FoeView[]): BattleForecast => {
    const key = JSON.stringify([file, foes]);
    const result = known.get(key) ?? forecastBattle(file, foes, book);
    if (known.size > MOST_KEPT) known.clear();
    known.set(key, result);
    return copyOf(result);
  };
  const lairs = Object.fromEntries(view.lairs.map(({ sign, monsters }) => [sign, against(monsters)]));
  if (view.floor < FLOORS) return lairs;
  const toCome = view.board ? MINER_OIL : 0;
  return { ...lairs, lord: against(afterOil(view.lord, Math.min(MOST_OIL, Math.max(0, view.oil - steps) + toCome))) };
}

/** The steps that following the miner must be paid for, in oil or else in health. Outside a tunnel there are none. */
export function stepsToFollow(view: ExpeditionView, order: string): number {
  const way = ordersOf(view).find((each) => each.order === order);
  return way ? way.oil + feeFor(order) : 0;
}

/** In a tunnel, every order that the file can end in, the cheapest first. */
export function ordersOf(view: ExpeditionView): Order[] {
  checkView(view);
  const { tunnel } = view;
  const ways = tunnel ? [...waysThrough(tunnel, tunnel.depth)] : [];
  return ways.map(([order, { length }]) => ({ order, moves: length, oil: Math.max(0, length - (tunnel?.lit ?? 0)) }));
}

export function lineIn({ file }: ExpeditionView, order: string | undefined): readonly CompanionView[] {
  return order ? [...order].flatMap((place) => file[Number(place) - 1] ?? []) : file;
}

/** The floor in view, for whatever draws or walks a board of Caves. */
export function cavesOf({ board, terrain, team, moves }: ExpeditionView): CavesView | undefined {
  return board && terrain && team && { status: 'playing', moves, board, terrain, team };
}
