import type { JSX } from 'preact';
import { describePar } from '../../core/coach/wording.js';
import type { Puzzle } from '../../core/puzzle.js';
import { Session } from '../../core/session.js';
import { capitalize } from '../../core/text.js';
import { problemsOf } from '../shell/transfer.js';
import { useReckoning } from '../worker/reckoning.js';

/** A puzzle in the making: the game it would be, or why it is none yet. */
export type Attempt<G extends Puzzle> = { game: G; problem?: undefined } | { game?: undefined; problem: string };

export function attempt<G extends Puzzle>(start: () => G): Attempt<G> {
  try {
    return { game: start() };
  } catch (error) {
    return { problem: capitalize((problemsOf(error)[0] ?? '').replace(/^line \d+: /, '')) };
  }
}

/** Says whether it can be won, and in how many moves, as it changes. */
export function LivePar({
  name,
  of: { game, problem },
}: {
  name: 'caves' | 'tunnel';
  of: Attempt<Puzzle>;
}): JSX.Element {
  const par = useReckoning(name, game && new Session(game).save(), (coach, save) => coach.par(save));
  const verdict = par && `${par.moves === null ? '' : 'Winnable. '}${describePar(par)}.`;
  return (
    <p class={`live-par ${problem || par?.moves === null ? 'no' : par ? 'yes' : ''}`} role="status">
      {problem ?? verdict ?? 'Solving…'}
    </p>
  );
}
