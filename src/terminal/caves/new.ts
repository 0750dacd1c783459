import { InputError } from '../../core/errors.js';
import type { BoardOptions } from '../../games/caves/generate/generator.js';
import { makeBoard } from '../../games/caves/rules/board-text.js';
import { randomSetup } from '../../games/caves/rules/setup.js';
import { titleOf } from '../../games/caves/text/wording.js';
import { anySeed } from '../io/flags.js';
import { breathe, write } from '../io/output.js';

const MAX_COUNT = 100_000;

interface NewFlags extends Partial<BoardOptions> {
  readonly count?: number;
}

/** Each board has a seed of its own, named in its title, so that any of them can be played with `--seed`. */
export async function printBoards({ count = 1, seed = anySeed(), ...options }: NewFlags): Promise<void> {
  if (count < 1 || count > MAX_COUNT) throw new InputError(`--count is from 1 to 100,000, not ${count}.`);
  for (let number = 1; number <= count; number++) {
    const setup = randomSetup({ ...options, seed: number === 1 ? seed : `${seed}-${number}` });
    write((number > 1 ? '\n' : '') + makeBoard({ rows: setup.board, comments: [titleOf(setup)] }));
    await breathe();
  }
}
