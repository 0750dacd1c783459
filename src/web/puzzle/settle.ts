import { PUZZLE_NAMES } from '../../catalog.js';
import { RemoteAdviser } from '../../puzzle/coach/remote-adviser.js';
import { Scorekeeper } from '../../puzzle/play/scorekeeper.js';
import { scores } from '../storage/scores.js';
import { startWorker } from '../worker/start-worker.js';

/** Scores the wins that an earlier visit left unscored. */
export async function settleScores(): Promise<void> {
  for (const name of PUZZLE_NAMES) {
    const adviser = new RemoteAdviser(() => startWorker(name, false));
    await new Scorekeeper(name, scores).settleEarlierWins((save) => adviser.review(save));
    adviser.stop();
  }
}
