import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { loadCoach, type PuzzleName } from '../catalog.js';
import { expected } from '../core/errors.js';
import type { ModFile } from '../mod/run.js';

async function coachOf({ game, file }: { game: PuzzleName; file?: ModFile }): Promise<object> {
  if (!file) return loadCoach(game);
  const { blamingCoach } = await import('../mod/blame.js');
  const { blamed, evaluateMod } = await import('./mod/load.js');
  // Discard whatever the mod prints in this worker thread, because the text would be drawn over the game.
  const mod = await evaluateMod(file, 'caves', () => {});
  return blamingCoach(await loadCoach(game, mod), (error) => blamed(error, file).message);
}

// No request is lost while the coach (the hint solver) loads, because Node queues messages until there is a listener.
void coachOf(workerData).then((coach) => expose(coach, nodeEndpoint(expected(parentPort, 'to run as a worker'))));
