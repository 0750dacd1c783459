// A trip is the walk to one lair, prize, flask or stair. This file prices every trip before it is made.

import { expected } from '../../core/errors.js';
import { type Place, placesOf } from '../../games/caves/rules/directions.js';
import type { CavesMove } from '../../games/caves/rules/moves.js';
import { total } from '../battle/estimate.js';
import type { Forecast } from '../battle/forecast.js';
import type { ExpeditionMod, TraitBook } from '../battle/trait-book.js';
import { bookFor } from '../edition/editions.js';
import { chest, flask, LAIR_SIGNS, spring, stair } from '../floor/terrain.js';
import { wayFor } from '../floor/way.js';
import { type CompanionView, checkExpeditionView, type ExpeditionView } from '../model/view.js';
import { heldOf } from './company.js';
import { forecastOf } from './forecasts.js';
import { tributeOf } from './last-battle.js';
import { afterStair } from './leaving.js';
import { cavesOf } from './outlook.js';
import { Price } from './price.js';

/** A Trip is a walk that `go` can make, with its net price. */
export interface Trip {
  /** Type this after `go` to make the trip: X, Y, Z, chest, spring, stair, or a flask's row and column. */
  readonly goal: string;
  readonly sign: string;
  readonly at: Place;
  readonly moves: readonly CavesMove[];
  /** This is the net change of oil. It counts the steps, flasks, the battle, and the gift after the stair. */
  readonly oil: number;
  /** This is the net change of the knights' health. It counts the dark, a spring, the stair, and the likely battle. */
  readonly health: number;
  /** This many of the steps are taken with no oil left. */
  readonly dark: number;
  readonly xp: number;
  /** The lord gains this much health, from the lairs that a trip to the stair leaves behind. */
  readonly tribute: number;
  /** This is true if the way to another goal crosses the spring, which uses it up. */
  readonly passesSpring: boolean;
  /** A trip to a lair has this forecast. Its health and fall figures cover both the walk and the battle. */
  readonly forecast?: Forecast;
}

const NAMES: Readonly<Record<string, string>> = {
  [chest.sign]: 'chest',
  [spring.sign]: 'spring',
  [stair.sign]: 'stair',
};
const SIGNS = [...LAIR_SIGNS, chest.sign, spring.sign, flask.sign, stair.sign];

/** Lists the trips that `go` can make now, with their prices. The list is empty unless the team is on a floor. */
export function tripsOf(view: ExpeditionView, mod?: ExpeditionMod): Trip[] {
  checkExpeditionView(view);
  return tripsWith(bookFor(view, mod), view);
}

export function tripsWith(book: TraitBook, view: ExpeditionView): Trip[] {
  const caves = view.status === 'floor' && cavesOf(view);
  if (!caves) return [];
  return SIGNS.flatMap((sign) =>
    placesOf(caves.terrain, sign).flatMap((at) => {
      const moves = wayFor(caves, 'A', at);
      const goal = sign === flask.sign ? `${at.row + 1} ${at.column + 1}` : (NAMES[sign] ?? sign);
      return Array.isArray(moves) ? { goal, sign, at, moves, ...netPrice(view, moves, book) } : [];
    }),
  );
}

function netPrice(
  view: ExpeditionView,
  moves: readonly CavesMove[],
  book: TraitBook,
): Omit<Trip, 'goal' | 'sign' | 'at' | 'moves'> {
  const walk = new Price(view, moves, { passesChest: true });
  const { oil, dark, line, signs, endsDescent } = walk;
  const { terms } = view;
  const lair = view.lairs.find(({ sign }) => sign === signs.at(-1));
  const forecast = lair && forecastOf(line, lair.monsters, book);
  const rests = signs.at(-1) === stair.sign && !endsDescent;
  return {
    oil: heldOf(oil + (rests ? terms.giftOil : (forecast?.oil ?? 0) + (lair?.oil ?? 0)), terms) - view.oil,
    health: total(rests ? afterStair(line, terms) : line, 'hp') - (forecast?.health ?? 0) - total(view.file, 'hp'),
    dark,
    xp: lair?.xp ?? 0,
    tribute: rests ? tributeOf(view) : 0,
    passesSpring: signs.slice(0, -1).includes(spring.sign),
    forecast: forecast && withWalk(forecast, view.file, walk),
  };
}

/**
 * The walk to a lair can change the knights' health: a step with no oil hurts them, and a spring heals them. This
 * returns the battle's forecast with those changes added. `before` lists the knights at the start of the walk.
 */
function withWalk(battle: Forecast, before: readonly CompanionView[], { line: after, fallen }: Price): Forecast {
  const knights = battle.knights.map(({ id, health, fall }, place) => {
    const lost = expected(before[place]).hp - expected(after[place]).hp;
    return { id, health: health + lost, fall: fallen.some((knight) => knight.id === id) ? 1 : fall };
  });
  const health = battle.health + total(before, 'hp') - total(after, 'hp');
  return { ...battle, knights, health, fall: Math.max(battle.fall, ...knights.map(({ fall }) => fall)) };
}
