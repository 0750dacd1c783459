// The lord is far away for most of a descent. This file tells the player, on every floor, how ready the knights are.

import { expected } from '../../core/errors.js';
import { estimate, total } from '../battle/estimate.js';
import { forecastBattle, ROUGH_TRIALS } from '../battle/forecast.js';
import { mean } from '../battle/lairs.js';
import { type Option, optionsIn } from '../battle/options.js';
import type { TraitBook } from '../battle/trait-book.js';
import { FLOORS } from '../model/constants.js';
import type { ExpeditionMove } from '../model/events.js';
import { permutations } from '../model/lists.js';
import type { CompanionView, ExpeditionView } from '../model/view.js';
import { sameOrder } from '../tunnel/passing.js';
import { afterOil } from './last-battle.js';
import { afterLeaving, wayDown } from './leaving.js';
import { lineIn } from './outlook.js';
import { remembering } from './remembering.js';

/** The best order with average dice may not win most often, so this many orders are also tried with dice. */
const FINALISTS = 3;

/** A Prospect says what the knights would do against the lord, if they left this floor now and met him next. */
export interface Prospect {
  /** This order suits the lord best. */
  readonly order: string;
  /** With average dice, the knights would take this fraction of the health of the lord and his guards. */
  readonly harm: number;
  /** This is a rough chance to win in that order. It is given on the last floor, and whenever `harm` is 1. */
  readonly chance?: number;
  /** This is set if the prospect counts a detour, because no trip leads to the last floor's stair. */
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

/** Only the last floor counts the way down. */
function lastWay(view: ExpeditionView): readonly ExpeditionMove[] {
  return view.floor < FLOORS ? [] : wayDown(view);
}

/** Before the last floor, wounds may still heal and oil may still be spent, so the knights are unhurt and throw none. */
function prospectFor(book: TraitBook, view: ExpeditionView, way: readonly ExpeditionMove[]): Prospect {
  const isLast = view.floor >= FLOORS;
  const rested = view.file.map((knight) => ({ ...knight, hp: knight.maxHp }));
  const { file, oil } = isLast ? afterLeaving(view, way) : { file: rested, oil: 0 };
  const foes = afterOil(view, oil);
  const ranked = permutations([...sameOrder(file.length)])
    .map((places) => {
      const line = lineIn({ ...view, file }, places.join(''));
      return { order: places.join(''), line, ...estimate(line, foes, book) };
    })
    .sort((a, b) => a.cost - b.cost);
  const { order, left } = expected(ranked[0]);
  let best: Prospect = { order, harm: 1 - left };
  for (const { order, line, left } of ranked.slice(0, FINALISTS)) {
    if (best.chance === 1 || (!isLast && left > 0)) break;
    const chance = 1 - forecastBattle(line, foes, book, ROUGH_TRIALS).defeat;
    if (chance > (best.chance ?? -1)) best = { order, harm: 1 - left, chance };
  }
  return way[0] === 'detour' ? { ...best, detour: true } : best;
}
