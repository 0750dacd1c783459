import type { PuzzleName } from '../../catalog.js';
import type { AnyCoach } from '../../puzzle/coach/coach.js';
import type { WorkerCoach } from '../../puzzle/coach/worker-coach.js';
import { arrival } from '../ui/late.js';
import { notifyProblems } from '../ui/transfer.js';

export type LateCoach = AnyCoach & Pick<WorkerCoach, 'finish' | 'stop'>;

/** Makes a coach whose code is fetched at its first question. If the code does not arrive, the player is told. */
export function lateCoach(name: PuzzleName): LateCoach {
  let coach: Promise<WorkerCoach | undefined> | undefined;
  const fetched = (): Promise<WorkerCoach | undefined> =>
    (coach ??= arrival(import('./start-coach.js')).then(({ startCoach }) => startCoach(name), notifyProblems));
  // Every method waits for the same promise, so the calls reach the coach in the order in which they were made.
  return {
    solve: async (save) => (await fetched())?.solve(save),
    hint: async (save) => (await fetched())?.hint(save),
    review: async (save) => (await fetched())?.review(save),
    follow: async (save) => (await fetched())?.follow(save),
    cancel: async (question) => (await coach)?.cancel(question),
    finish: async () => (await coach)?.finish(),
    stop: async () => (await coach)?.stop(),
  };
}
