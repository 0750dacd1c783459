import type { JSX } from 'preact';
import type { PuzzleName } from '../../catalog.js';
import { InputError } from '../../core/errors.js';
import { Session } from '../../core/session.js';
import { capitalize } from '../../core/text/format.js';
import { parOf } from '../../puzzle/coach/review.js';
import { describePar } from '../../puzzle/coach/wording.js';
import type { Puzzle } from '../../puzzle/definition.js';
import { useWorkerQuery } from '../worker/use-worker-query.js';

/** A puzzle being set up: the game it would be, or why it is none yet. */
export type Attempt<G extends Puzzle> = { game: G; problem?: undefined } | { game?: undefined; problem: string };

export function attempt<G extends Puzzle>(start: () => G): Attempt<G> {
  try {
    return { game: start() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: capitalize(error.parts[0]?.text ?? '') };
  }
}

/** Says whether it can be won, and in how many moves, as it changes. */
export function LivePar({ name, of: { game, problem } }: { name: PuzzleName; of: Attempt<Puzzle> }): JSX.Element {
  const par = useWorkerQuery(name, game && new Session(game).save(), async (coach, save) =>
    parOf(await coach.solve(save)),
  );
  const verdict = par && `${par.moves === null ? '' : 'Winnable. '}${describePar(par)}.`;
  return (
    <p class={`live-par ${problem || par?.moves === null ? 'no' : par ? 'yes' : ''}`} role="status">
      {problem ?? verdict ?? 'Solving…'}
    </p>
  );
}
