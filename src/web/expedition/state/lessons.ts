// A lesson is a short piece of advice. Each lesson is shown once in this browser, when its subject first appears.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { FLASK_OIL } from '../../../expedition/model/constants.js';
import type { ExpeditionView } from '../../../expedition/model/view.js';
import { changeSettings, settings } from '../../ui/settings.js';

type Lesson = readonly [name: string, applies: (view: ExpeditionView) => boolean, text: string];

const shows =
  (signs: RegExp): Lesson[1] =>
  ({ status, board }) =>
    status === 'floor' && signs.test(board?.join('') ?? '');

/** If several lessons apply, the one that is earliest in this list is shown. */
const LESSONS: readonly Lesson[] = [
  [
    'muster',
    ({ status }) => status === 'muster',
    'Take four knights, front first. Most monsters strike the front, and many traits need a place.',
  ],
  ['trait', ({ choice }) => choice?.type === 'trait', 'A new level: pick a trait, then the knight who learns it.'],
  ['fortune', ({ choice }) => choice?.type === 'fortune', 'Pick a card, then its knight. He holds one at a time.'],
  [
    'tunnel',
    ({ status }) => status === 'tunnel',
    'Swap knights to suit the lairs ahead, then follow the miner. He charges for a new order, unless you get him past yourself.',
  ],
  ['dark', ({ status, oil }) => status === 'floor' && oil < 5, 'With no oil, each step costs every knight 1 health.'],
  [
    'oil',
    shows(/A/),
    'Reach the stair: tap where to go, at 1 oil a step. Lairs give XP, but a knight who falls stays down until a spring.',
  ],
  [
    'helpers',
    shows(/[#O]/),
    'The Miner and the Filler dig her way by themselves, and fetch flasks. Their steps burn oil too.',
  ],
  [
    'prizes',
    shows(/[!C~]/),
    `A flask is ${FLASK_OIL} oil, a spring heals, and a chest holds a fortune for one knight.`,
  ],
  ['boulder', shows(/@/), 'Anyone pushes a boulder, and it fills a pit. The team never thinks of that by itself.'],
  ['gate', shows(/\|/), 'A gate is a short cut: send a helper to stand on the plate.'],
  ['twins', shows(/1/), 'A helper jumps from one twin teleport to the other.'],
];

/** Returns the advice to show. Advice stays until it stops applying, and on a floor for at most two player commands. */
export function useLesson(view: ExpeditionView, commands: number): string | undefined {
  const shown = useRef<{ lesson: Lesson; since: number } | undefined>(undefined);
  const { introduced } = settings.peek();
  const stay = view.status === 'floor' ? 2 : Infinity;
  if (!shown.current?.lesson[1](view) || commands >= shown.current.since + stay) {
    const lesson = LESSONS.find(([name, applies]) => applies(view) && !introduced.includes(`expedition ${name}`));
    shown.current = lesson && { lesson, since: commands };
  }
  const [name, , text] = shown.current?.lesson ?? [];
  useLayoutEffect(() => {
    if (name) changeSettings({ introduced: [...settings.peek().introduced, `expedition ${name}`] });
  }, [name]);
  return text;
}
