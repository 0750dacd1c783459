// The lord is far away for most of a descent. This file tells the player, on every floor, how ready the knights are.

import { expected } from '../../core/errors.js';
import { placesOf } from '../../games/caves/rules/directions.js';
import { estimate, total } from '../battle/estimate.js';
import { forecastBattle, ROUGH_TRIALS } from '../battle/forecast.js';
import { mean } from '../battle/lairs.js';
import { type Option, optionsIn } from '../battle/options.js';
import type { TraitBook } from '../battle/trait-book.js';
import { stair } from '../floor/terrain.js';
import { wayFor } from '../floor/way.js';
import { FLOORS } from '../model/constants.js';
import type { ExpeditionMove } from '../model/events.js';
import { permutations } from '../model/lists.js';
import type { CompanionView, ExpeditionView } from '../model/view.js';
import { sameOrder } from '../tunnel/passing.js';
import { heldOf } from './company.js';
import { afterOil } from './last-battle.js';
import { afterStair, cavesOf, lineIn } from './outlook.js';
import { Price } from './price.js';
import { remembering } from './remembering.js';

/** A Prospect says what the knights would do against the lord, if they left this floor now and met him next. */
export interface Prospect {
  /** This order suits the lord best. */
  readonly order: string;
  /** With average dice, the knights would take this fraction of the health of the lord and his guards. */
  readonly harm: number;
  /** This is a rough chance to win in that order. It is given on the last floor, and whenever `harm` is 1. */
  readonly chance?: number;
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
  return view.board && !['muster', 'lost'].includes(view.status) ? prospectFor(book, view, wayDown(view)) : undefined;
}

/** Returns what each card or trait on offer is worth, for each knight who can take it. */
export function gainsOf(book: TraitBook, view: ExpeditionView): Gain[] {
  return view.choice ? rememberedGains(book, view) : [];
}

/** The ending asks again about every offer of the descent. */
const rememberedGains = remembering(findGains);

function findGains(book: TraitBook, view: ExpeditionView): Gain[] {
  const { file, lairs } = view;
  const way = wayDown(view);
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

/** Returns the moves of the trip to the stair, or a detour if there is no such trip. Only the last floor counts them. */
function wayDown(view: ExpeditionView): readonly ExpeditionMove[] {
  const caves = view.floor === FLOORS && cavesOf(view);
  if (!caves) return [];
  const way = wayFor(caves, 'A', expected(placesOf(caves.terrain, stair.sign)[0]));
  return Array.isArray(way) ? way : ['detour'];
}

function prospectFor(book: TraitBook, view: ExpeditionView, way: readonly ExpeditionMove[]): Prospect {
  const { file, oil } = arrivalAfter(view, way);
  const foes = afterOil(view, oil);
  const { order, line, left } = permutations([...sameOrder(file.length)])
    .map((places) => {
      const line = lineIn({ ...view, file }, places.join(''));
      return { order: places.join(''), line, ...estimate(line, foes, book) };
    })
    .reduce((best, each) => (each.cost < best.cost ? each : best));
  const chance =
    view.floor < FLOORS && left > 0 ? undefined : 1 - forecastBattle(line, foes, book, ROUGH_TRIALS).defeat;
  return { order, harm: 1 - left, chance };
}

/**
 * Returns the knights and the oil that would meet the lord. Before the last floor, wounds may still heal and the oil may
 * still be spent, so the knights are taken to be unhurt, with no oil.
 */
function arrivalAfter(view: ExpeditionView, way: readonly ExpeditionMove[]): Pick<ExpeditionView, 'file' | 'oil'> {
  if (view.floor < FLOORS) return { file: view.file.map((knight) => ({ ...knight, hp: knight.maxHp })), oil: 0 };
  const { terms } = view;
  const { line, oil, signs, endsDescent } = new Price({ ...view, status: 'floor' }, way, { passesChest: true });
  return {
    file: signs.at(-1) === stair.sign ? afterStair(line, terms) : line,
    oil: endsDescent ? 0 : heldOf(oil + terms.giftOil, terms),
  };
}
