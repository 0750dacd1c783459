import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { loadCoach, type PuzzleName } from '../catalog.js';
import { expected } from '../core/errors.js';
import type { ModFile } from '../mod/run.js';
import { streamsTo } from './mod/streams.js';

async function coachOf({ game, file }: { game: PuzzleName; file?: ModFile }): Promise<object> {
  if (!file) return loadCoach(game);
  const [{ blamingCoach }, { blamed, evaluateMod }] = await Promise.all([
    import('../mod/blame.js'),
    import('./mod/load.js'),
  ]);
  // What the mod prints in here would break into the screen, so it is dropped.
  const mod = await evaluateMod(
    file,
    'caves',
    streamsTo(() => {}),
  );
  return blamingCoach(await loadCoach(game, mod), (error) => blamed(error, file).message);
}

// Messages wait at the port until someone listens.
void coachOf(workerData).then((coach) => expose(coach, nodeEndpoint(expected(parentPort, 'to run as a worker'))));
