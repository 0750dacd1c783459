import { InputError } from '../../../core/errors.js';
import { printable, quote } from '../../../core/text/format.js';
import { setupOfChoice } from '../../../games/caves/choice.js';
import { MAX_SIDE, MIN_SIDE, sizeOfPreset } from '../../../games/caves/generate/generator.js';
import { CAVES_LEVELS } from '../../../games/caves/levels.js';
import type { CavesSetup } from '../../../games/caves/rules/setup.js';
import { titleOf } from '../../../games/caves/text/wording.js';
import type { Choice, Opening, Play } from '../../playing.js';

const ONLY_CLASSIC = 'Your classes know only open caves, rock, pits and teleports';

/** Finds a sign that the specification has no kind of cave for, such as a boulder. */
const strangeSignIn = (rows: readonly string[]): string | undefined => /[^.#O*?$AMF]/.exec(rows.join(''))?.[0];

function openingOf(setup: CavesSetup, seed: string, next?: Choice): Opening {
  const sign = strangeSignIn(setup.board);
  if (sign) throw new InputError(`${ONLY_CLASSIC}, but this board has ${quote(sign)}.`);
  return { title: titleOf(setup), seed, values: [{ board: setup.board }], next };
}

/** The student's own `Board` draws this game, so it may be impossible to win. */
function ownBoard({ seed, size = sizeOfPreset('classic') }: Choice): Opening {
  const { rows, columns } = size;
  if (Math.min(rows, columns) < MIN_SIDE || Math.max(rows, columns) > MAX_SIDE)
    throw new InputError(`A board is from ${MIN_SIDE}x${MIN_SIDE} to ${MAX_SIDE}x${MAX_SIDE}, not ${rows}x${columns}.`);
  return { title: `Your own board ${rows}x${columns}, seed ${printable(seed)}`, seed, values: [{ size }] };
}

export const play: Play = {
  screen: 'caves',
  takes: ['board', 'size', 'preset', 'charted', 'level', 'daily', 'extra'],
  offers: {
    'Your own board, 6 by 6': { size: { rows: 6, columns: 6 } },
    'Your own board, 10 by 10': {},
    'Your game in extra.ts': { extra: 1 },
    'A board that can be won': { preset: 'classic' },
    'Level 1': { level: 1 },
    'Level 3': { level: 3 },
    'Level 5': { level: 5 },
  },
  begin(choice) {
    const { seed, board: [first, ...others] = [], preset, size, charted, level, daily } = choice;
    if (choice.extra) return { title: 'Your own game', seed, values: [{ extra: choice.extra }] };
    if (preset === 'deep') throw new InputError(`${ONLY_CLASSIC}, so they can't play Deep Caves.`);
    if (first) return openingOf({ board: first.rows, title: first.title }, seed, others[0] && { seed, board: others });
    if ((preset ?? charted ?? level ?? daily) === undefined) return ownBoard(choice);
    const setup = setupOfChoice({ seed, preset, size, charted, level, daily });
    const next = CAVES_LEVELS.find((each) => each.level > (level ?? Infinity) && !strangeSignIn(each.board));
    return openingOf(setup, setup.seed ?? seed, next && { seed, level: next.level });
  },
};
