// Each stage has a goal, which stays on screen. On the first rung, a lesson stands beside the goal. Each lesson teaches
// one thing, and the state of the descent decides which lesson it is. So a lesson is never used up by being shown.

import type { ExpeditionView } from '../../../expedition/model/view.js';
import {
  describeDeep,
  describeLord,
  describeMuster,
  movesOfTrick,
  TRAIT_LIMIT,
  TUNNEL_HELP,
} from '../../../expedition/text/rules.js';
import type { IconName } from '../../art/icon.js';

export interface Lesson {
  readonly icon?: IconName;
  readonly text: string;
}

/** The muster explains one stat for each knight that is picked. */
const STATS: readonly Lesson[] = [
  { icon: 'hearts', text: 'is health. Most monsters strike the front knight.' },
  { icon: 'shield', text: 'is armor. More armor makes more blows miss.' },
  { icon: 'crosshair', text: "is added to the knight's roll to hit a monster." },
  { icon: 'broadsword', text: 'is the damage of a hit. A D8 deals 1 to 8.' },
];

/**
 * Each floor has a lesson for its start, and another for the time after the first step. Where a lesson is undefined, the
 * trick is described instead.
 */
const FLOOR_LESSONS: readonly (readonly (string | undefined)[])[] = [
  [
    'Tap any place on the map. The Adventurer leads your knights there, and her Miner and Filler dig the way.',
    'Each step burns 1 oil, as the gold tags show. Oil that you save will burn the lord.',
  ],
  [undefined, 'A lair costs health, as its red tag shows. Its XP buys the traits that beat the lord.'],
  [undefined, 'A spring heals the knights, and raises the fallen. A chest holds a card for one knight.'],
];

const LOW_OIL = 5;

export function goalOfStage(view: ExpeditionView, aim?: string): string {
  const { status, choice, board, lord } = view;
  if (status === 'muster') return describeMuster(view);
  if (choice?.type === 'trait') return `Pick a trait, and then the knight who gets it. ${TRAIT_LIMIT}`;
  if (choice) return 'Pick a card, and then the knight who gets it. A knight holds only one.';
  if (status === 'floor') return 'Reach the stair.';
  if (aim) return 'Use the side cave to make the queue match the goal.';
  return board
    ? `Keep the knights' order, or choose another. ${describeDeep(view)}`.trim()
    : `Choose the order for the last battle. ${describeLord(lord)}`;
}

/** Returns the one thing to say beside the goal: a warning, a lesson of the first rung, or help with a puzzle. */
export function lessonOf(view: ExpeditionView, aim?: string): Lesson | undefined {
  const { status, difficulty, file, floor, chronicle, oil, trick } = view;
  const teaches = difficulty === 1;
  if (status === 'muster') return teaches ? STATS[file.length] : undefined;
  if (status !== 'floor') return aim ? { text: TUNNEL_HELP } : undefined;
  if (oil < LOW_OIL) return { text: 'With no oil, each step costs every knight 1 health.' };
  const lesson = teaches && FLOOR_LESSONS[floor - 1]?.[chronicle[floor - 1]?.steps ? 1 : 0];
  if (lesson) return { text: lesson };
  if (!trick) return undefined;
  const moves = movesOfTrick(view);
  const distance = moves ? `is ${moves} moves away` : 'may cost less oil';
  return { text: `The rings mark a trick: use the ${trick.kind}, and the ${trick.prize} ${distance}.` };
}
