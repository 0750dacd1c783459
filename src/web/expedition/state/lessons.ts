// The first descent teaches each thing when it first appears, in a line.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { DAMAGE_A_DROP, FLASK_OIL } from '../../../expedition/model/constants.js';
import type { ExpeditionView } from '../../../expedition/model/view.js';
import { ROUSING } from '../../../expedition/text/wording.js';
import { changeSettings, settings } from '../../ui/settings.js';

/** How many moves a lesson stays for, unless it stops being true. */
const STAY = 4;

type Lesson = readonly [name: string, applies: (view: ExpeditionView) => boolean, text: string];

const shows =
  (signs: RegExp): Lesson[1] =>
  ({ status, board }) =>
    status === 'floor' && signs.test(board?.join('') ?? '');

/** The most pressing come first. */
const LESSONS: readonly Lesson[] = [
  [
    'muster',
    ({ status }) => status === 'muster',
    'Take four knights, front first. Most monsters strike the front, and many traits need a place.',
  ],
  ['trait', ({ choice }) => choice?.type === 'trait', 'A new level: pick a trait, then the knight who learns it.'],
  ['fortune', ({ choice }) => choice?.type === 'fortune', 'Pick a card, then its knight. He holds one at a time.'],
  [
    'lord',
    ({ choice }) => choice?.type === 'lord',
    `The oil that is left is thrown at him, for ${DAMAGE_A_DROP} health a drop.`,
  ],
  [
    'tunnel',
    ({ status }) => status === 'tunnel',
    'Swap knights to suit the lairs ahead, and follow the miner. Or save his fee: get him past on foot, by way of the cave.',
  ],
  ['dark', ({ status, oil }) => status === 'floor' && oil < 5, 'With no oil, each step costs every knight 1 health.'],
  [
    'fallen',
    ({ status, file }) => status === 'floor' && file.some(({ hp }) => hp === 0),
    'A fallen knight is carried. Only a spring raises him.',
  ],
  ['roused', ({ status, lairs }) => status === 'floor' && lairs.length === 2, ROUSING],
  ['oil', shows(/A/), 'Reach the stair. Every step by anyone burns 1 oil; tap a cave to walk there. Lairs give XP.'],
  [
    'helpers',
    shows(/[#O]/),
    'The helpers dig and fill her way, at 1 oil a step. To send one for a flask, tap him first.',
  ],
  [
    'prizes',
    shows(/[!C~]/),
    `A flask is ${FLASK_OIL} oil, and only she enters a spring, which heals even the fallen, or a chest.`,
  ],
  ['boulder', shows(/@/), 'Anyone pushes a boulder, and it fills a pit. The team never thinks of that by itself.'],
  ['gate', shows(/\|/), 'A gate is a short cut: send a helper to stand on the plate.'],
  [
    'twins',
    shows(/1/),
    'A helper jumps from one twin teleport to the other. Two more teleports are hidden, and fling him anywhere.',
  ],
];

export function useLesson(view: ExpeditionView): string | undefined {
  const shown = useRef<{ lesson: Lesson; since: number } | undefined>(undefined);
  const { introduced } = settings.peek();
  if (!shown.current?.lesson[1](view) || view.moves >= shown.current.since + STAY) {
    const lesson = LESSONS.find(([name, applies]) => applies(view) && !introduced.includes(`expedition ${name}`));
    shown.current = lesson && { lesson, since: view.moves };
  }
  const [name, , text] = shown.current?.lesson ?? [];
  useLayoutEffect(() => {
    if (name) changeSettings({ introduced: [...settings.peek().introduced, `expedition ${name}`] });
  }, [name]);
  return text;
}
