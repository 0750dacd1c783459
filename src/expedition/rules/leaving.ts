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

/** Returns the moves of the trip to the stair, or a detour if there is no such trip. With no floor, there are none. */
export function wayDown(view: ExpeditionView): readonly ExpeditionMove[] {
  const caves = cavesOf(view);
  if (!caves) return [];
  const way = wayFor(caves, 'A', expected(placesOf(caves.terrain, stair.sign)[0]));
  return Array.isArray(way) ? way : ['detour'];
}

/** Returns the knights and the oil after the moves that `wayDown` gave. It counts the oil that the miner then gives. */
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

/** Returns the knights after the stair has healed those who stand. */
export function afterStair(line: readonly CompanionView[], { stairHeals }: Terms): CompanionView[] {
  return line.map((knight) => {
    const { hp, maxHp } = knight;
    return { ...knight, hp: hp && Math.min(maxHp, hp + Math.ceil(stairHeals * maxHp)) };
  });
}
