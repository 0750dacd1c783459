// This file predicts the knights' health and oil after the team has left a floor.

import { expected } from '../../core/errors.js';
import { placesOf } from '../../games/caves/rules/directions.js';
import { stair } from '../floor/terrain.js';
import { wayFor } from '../floor/way.js';
import type { ExpeditionMove } from '../model/events.js';
import type { CompanionView, ExpeditionView, Terms } from '../model/view.js';
import { heldOf } from './company.js';
import { cavesOf } from './outlook.js';
import { Price } from './price.js';

/**
 * Returns the moves that take the team to the stair, which is the floor's exit. If no path is found, it returns the
 * `detour` move, which leaves from anywhere at a high price. After the last floor, it returns an empty list.
 */
export function wayDown(view: ExpeditionView): readonly ExpeditionMove[] {
  const caves = cavesOf(view);
  if (!caves) return [];
  const way = wayFor(caves, 'A', expected(placesOf(caves.terrain, stair.sign)[0]));
  return Array.isArray(way) ? way : ['detour'];
}

/**
 * Returns the knights (`file`) and their oil as they will be after the moves in `way`, which comes from `wayDown`. A team
 * that survives those moves gets a gift of oil, and the result includes that gift.
 */
export function afterLeaving(
  view: ExpeditionView,
  way: readonly ExpeditionMove[],
): Pick<ExpeditionView, 'file' | 'oil'> {
  if (way.length === 0) return view;
  const { terms } = view;
  const { line, oil, signs, endsDescent } = new Price({ ...view, status: 'floor' }, way, { passesChest: true });
  return {
    file: signs.at(-1) === stair.sign ? afterStair(line, terms) : line,
    oil: endsDescent ? 0 : heldOf(oil + terms.giftOil, terms),
  };
}

/** Reaching the stair heals each knight who has health left. This returns copies of the knights with that healing. */
export function afterStair(line: readonly CompanionView[], { stairHeals }: Terms): CompanionView[] {
  return line.map((knight) => {
    const { hp, maxHp } = knight;
    return { ...knight, hp: hp && Math.min(maxHp, hp + Math.ceil(stairHeals * maxHp)) };
  });
}
