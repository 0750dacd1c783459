// The full screen and line mode both use this file to choose what a stage of the descent shows.

import { wrap } from '../../core/text/layout.js';
import type { ExpeditionController } from '../../expedition/controller.js';
import { FLOORS, XP_A_LEVEL } from '../../expedition/model/constants.js';
import type { ExpeditionView } from '../../expedition/model/view.js';
import { type Forecasts, forecastAfter } from '../../expedition/rules/forecasts.js';
import { ordersOf } from '../../expedition/rules/outlook.js';
import {
  describeMuster,
  describeThrowing,
  describeTrick,
  TRAIT_LIMIT,
  TUNNEL_HELP,
} from '../../expedition/text/rules.js';
import { paint } from '../io/output.js';

const GOALS = {
  floor: 'Reach the stair. Lairs give XP, and the oil that you save burns the lord.',
  tunnel: 'You are in a tunnel. Keep your order, or change it for the battles ahead.',
  walk: 'Use the cave to put the queue in the order of the goal.',
  fortune: 'Give one card to a knight. It replaces the card that the knight has.',
  trait: `Teach one trait to a knight. ${TRAIT_LIMIT}`,
  lord: 'Fight the lord. This is the last battle.',
};

/** Returns the stage's goal. On the first rung, one lesson follows it. A tunnel's moves are always explained. */
export function goalLines(view: ExpeditionView, aim: string | undefined, width: number): string[] {
  const { status, choice, difficulty } = view;
  if (status === 'won' || status === 'lost') return [];
  const stage = status === 'choice' ? (choice?.type ?? 'lord') : aim ? 'walk' : status;
  const lesson = stage === 'walk' ? TUNNEL_HELP : difficulty === 1 && lessonOf(stage, view);
  const lessons = lesson ? wrap(lesson, width).map((line) => paint('blue', line)) : [];
  const goal = stage === 'muster' ? describeMuster(view) : GOALS[stage];
  return [...wrap(goal, width).map((line) => paint('title', line)), ...lessons];
}

function lessonOf(
  stage: keyof typeof GOALS | 'muster',
  { file, floor, chronicle, trick, terms }: ExpeditionView,
): string | undefined {
  if (stage === 'muster')
    return file.length === 0
      ? 'The front knight takes most blows, so he needs health (hp) and armor (arm).'
      : 'A higher "hit" lands more blows. A blow with a D8 deals 1 to 8 damage.';
  if (stage === 'trait') return `Every ${XP_A_LEVEL} XP is a level. Some traits work only in one place of the line.`;
  if (stage === 'tunnel') return 'An order lists the knights from the front: 2134 swaps the first two.';
  if (stage !== 'floor') return undefined;
  if (floor === 1)
    return chronicle[0]?.steps
      ? 'The knights walk with A. The Miner (M) digs rock. The Filler (F) fills pits.'
      : 'Every step burns 1 oil. With no oil, a step costs every knight 1 health.';
  if (floor === 2 && trick) return `A trip digs round the floor's trick. Solve it yourself to save oil.`;
  if (floor < FLOORS) return 'A knight with no health has fallen. Only a spring raises him.';
  return describeThrowing(terms);
}

/** Sets the floor's puzzle. A newcomer has enough to learn on the first floor, so there it is left out. */
export function trickLines(view: ExpeditionView, width: number): string[] {
  const { trick, difficulty, floor } = view;
  return trick && (difficulty > 1 || floor > 1) ? wrap(describeTrick(view), width) : [];
}

/** Returns the forecasts that belong beside the knights: those of the battles that the present decision is about. */
export function battlesOf(controller: ExpeditionController): Forecasts {
  const { view, aim } = controller.state;
  if (view.status === 'floor')
    return Object.fromEntries(controller.trips.flatMap(({ sign, forecast }) => (forecast ? [[sign, forecast]] : [])));
  const way = ordersOf(view).find(({ order }) => order === aim);
  if (way) return forecastAfter(controller.book, view, aim, way.oil);
  return view.choice?.type === 'lord' ? controller.forecast() : {};
}
