// This file finds how few steps a floor's visits could have taken.

import type { Place } from '../../games/caves/rules/directions.js';
import { CavesGame, type CavesView } from '../../games/caves/rules/game.js';
import type { CavesMove } from '../../games/caves/rules/moves.js';
import { revealed } from '../../games/caves/rules/terrain.js';
import type { Crossing } from '../model/events.js';
import { memory } from '../model/lists.js';
import { cleverWay } from './clever-way.js';
import { FLOOR_RULES, flask } from './terrain.js';
import { wayFor } from './way.js';

/** The ending asks again about every floor of the descent. */
const remembered = memory<number>(100);

/**
 * Returns the steps of the shortest walk that was found to make the same visits, in the same order. Each visit is planned
 * by itself, so a still shorter walk may exist. The result is never more than the player's own steps.
 */
export function fewestSteps(crossing: Crossing): number {
  return remembered(JSON.stringify(crossing), () => walkAgain(crossing));
}

function walkAgain({ board, visits, steps }: Crossing): number {
  const game = new CavesGame({ board: revealed(board) }, FLOOR_RULES);
  for (const visit of visits) {
    const view = game.observe();
    // An earlier trip may have passed through this cave already.
    if (view.terrain[visit.row]?.[visit.column] === '.') continue;
    if (!shortestWay(view, visit)?.every((move) => game.play(move).ok)) return steps;
  }
  return Math.min(steps, game.observe().moves);
}

function shortestWay(view: CavesView, target: Place): readonly CavesMove[] | undefined {
  const way = wayFor(view, 'A', target);
  const plain = Array.isArray(way) ? way : undefined;
  if (plain && view.terrain[target.row]?.[target.column] === flask.sign) return plain;
  return cleverWay(view, target, plain && plain.length - 1) ?? plain;
}
