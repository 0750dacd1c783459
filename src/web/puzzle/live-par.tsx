import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { PuzzleName } from '../../catalog.js';
import { catchInputError } from '../../core/errors.js';
import { Session } from '../../core/session.js';
import { capitalize } from '../../core/text/format.js';
import { parOf } from '../../puzzle/coach/par.js';
import { describePar } from '../../puzzle/coach/wording.js';
import type { Puzzle } from '../../puzzle/definition.js';
import { useWorkerQuery } from '../worker/use-worker-query.js';
import styles from './live-par.module.css';

/** An attempt to set a puzzle up gives either a game, or the reason why the setup can't be played. */
export type Attempt<G extends Puzzle> = { game: G; problem?: undefined } | { game?: undefined; problem: string };

export function attempt<G extends Puzzle>(start: () => G): Attempt<G> {
  return catchInputError(
    () => ({ game: start() }),
    (error) => ({ problem: capitalize(error.parts[0]?.text ?? '') }),
  );
}

/** Says whether the puzzle that is being set up can be won, and in how many moves. */
export function LivePar({ name, of: { game, problem } }: { name: PuzzleName; of: Attempt<Puzzle> }): JSX.Element {
  const par = useWorkerQuery(name, game && new Session(game).save(), async (coach, save) =>
    parOf(await coach.solve(save)),
  );
  const verdict = par && `${par.moves === null ? '' : 'Winnable. '}${describePar(par)}.`;
  return (
    <p class={clsx(styles.livePar, problem || par?.moves === null ? styles.no : par && styles.yes)} role="status">
      {problem ?? verdict ?? 'Solving…'}
    </p>
  );
}
