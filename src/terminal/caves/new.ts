import { InputError } from '../../core/errors.js';
import { figure } from '../../core/text/format.js';
import { type CavesChoice, chooseCaves } from '../../games/caves/choice.js';
import { makeBoard } from '../../games/caves/rules/board-text.js';
import { GRADES } from '../../games/caves/rules/setup.js';
import { titleOf } from '../../games/caves/text/wording.js';
import { anySeed } from '../io/flags.js';
import { breathe, write } from '../io/output.js';

const MAX_COUNT = 100_000;

interface NewFlags extends Partial<CavesChoice> {
  readonly count?: number;
}

/** Each board has a seed of its own, named in its title, so that any of them can be played with `--seed`. */
export async function printBoards({ count = 1, seed = anySeed(), ...options }: NewFlags): Promise<void> {
  const deep = options.preset === 'deep';
  const most = deep
    ? (await import('../../games/caves/graded.js')).PUZZLES_A_GRADE * (options.grade ? 1 : GRADES)
    : MAX_COUNT;
  if (count < 1 || count > most) throw new InputError(`--count is from 1 to ${figure(most)}, not ${count}.`);
  // Two seeds may pick the same ready-made puzzle, so remember the printed boards and skip repeats.
  const stored = new Set<string>();
  for (let number = 1, printed = 0; printed < count; number++) {
    const setup = await chooseCaves({ ...options, seed: number === 1 ? seed : `${seed}-${number}` });
    if (stored.has(setup.board.join())) continue;
    if (deep) stored.add(setup.board.join());
    write((printed++ > 0 ? '\n' : '') + makeBoard({ rows: setup.board, comments: [titleOf(setup)] }));
    await breathe();
  }
}
