import type { PuzzleName } from '../../catalog.js';
import { WorkerCoach } from '../../puzzle/coach/worker-coach.js';
import { startWorker } from './start-worker.js';

const JUDGING_DELAY_MS = 400;

export function startCoach(name: PuzzleName, withMod = true): WorkerCoach {
  return new WorkerCoach(
    () => startWorker(name, withMod),
    (act) => setTimeout(act, JUDGING_DELAY_MS),
  );
}
