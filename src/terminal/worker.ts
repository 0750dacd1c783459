import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { loadCoach, type PuzzleName } from '../catalog.js';
import { expected } from '../core/errors.js';
import type { ModFile } from '../mod.js';

async function coachOf({ game, file }: { game: PuzzleName; file?: ModFile }): Promise<object> {
  if (!file) return loadCoach(game);
  const [{ blamingCoach }, { blamed, evaluateMod }] = await Promise.all([import('../mod.js'), import('./mod/load.js')]);
  return blamingCoach(await loadCoach(game, await evaluateMod(file)), (error) => blamed(error, file).message);
}

// Messages wait at the port until someone listens.
void coachOf(workerData).then((coach) => expose(coach, nodeEndpoint(expected(parentPort, 'to run as a worker'))));
