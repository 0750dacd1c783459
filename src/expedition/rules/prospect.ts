// The lord is far away for most of a descent. This file tells the player, on every floor, how ready the knights are.

import { estimate, total } from '../battle/estimate.js';
import { forecastBattle, ROUGH_TRIALS } from '../battle/forecast.js';
import { mean } from '../battle/lairs.js';
import { giftsFor, lessonsFor, type Option } from '../battle/options.js';
import type { TraitBook } from '../battle/trait-book.js';
import { FLOORS } from '../model/constants.js';
import { permutations } from '../model/lists.js';
import type { CompanionView, ExpeditionView, FoeView } from '../model/view.js';
import { sameOrder } from '../tunnel/passing.js';
import { heldOf } from './company.js';
import { afterOil } from './last-battle.js';
import { afterStair, lineIn } from './outlook.js';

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
  /** In the order that suits the lord best, it makes the last battle easier by roughly this fraction. */
  readonly lord: number;
  /** In the present order, it saves about this much health in each of the floor's lairs, if any are left. */
  readonly lair?: number;
}

/** Returns the prospect, unless the knights are at the muster or past the last floor. */
export function prospectOf(book: TraitBook, view: ExpeditionView): Prospect | undefined {
  if (!view.board || ['muster', 'lost'].includes(view.status)) return undefined;
  const { order, line, left } = bestOrder(book, view, view.file);
  const chance =
    view.floor < FLOORS && left > 0 ? undefined : 1 - forecastBattle(line, foesOf(view), book, ROUGH_TRIALS).defeat;
  return { order, harm: 1 - left, chance };
}

/** Returns what each card or trait on offer is worth, for each knight who can take it. */
export function gainsOf(book: TraitBook, view: ExpeditionView): Gain[] {
  const { choice, file } = view;
  if (!choice || choice.type === 'lord') return [];
  const options = choice.type === 'trait' ? lessonsFor(file, choice.traits) : giftsFor(file, choice.cards);
  const { cost } = bestOrder(book, view, file);
  const costOfLairs = (line: readonly CompanionView[]): number =>
    total(file, 'maxHp') * mean(view.lairs.map(({ monsters }) => estimate(rested(line), monsters, book).cost));
  return options.map(({ line, ...option }) => ({
    ...option,
    lord: cost - bestOrder(book, view, line).cost,
    lair: view.lairs.length > 0 ? Math.round(costOfLairs(file) - costOfLairs(line)) || 0 : undefined,
  }));
}

const rested = (line: readonly CompanionView[]): CompanionView[] =>
  line.map((knight) => ({ ...knight, hp: knight.maxHp }));

/** Before the last floor, wounds may still heal, so the knights are taken to be unhurt. On it, only the stair heals. */
function bestOrder(book: TraitBook, view: ExpeditionView, knights: readonly CompanionView[]) {
  const file = view.floor < FLOORS ? rested(knights) : afterStair(knights, view.terms);
  const foes = foesOf(view);
  return permutations([...sameOrder(file.length)])
    .map((places) => {
      const line = lineIn({ ...view, file }, places.join(''));
      return { order: places.join(''), line, ...estimate(line, foes, book) };
    })
    .reduce((best, each) => (each.cost < best.cost ? each : best));
}

/** Before the last floor, the oil may still be spent, so none is thrown. */
function foesOf(view: ExpeditionView): readonly FoeView[] {
  return afterOil(view, view.floor < FLOORS ? 0 : heldOf(view.oil + view.terms.giftOil, view.terms));
}
