import { expose } from 'comlink';
import { isPuzzleName, loadCoach, type PuzzleName } from '../../catalog.js';
import { forecast } from '../../games/knights/campaign/forecast.js';
import { estimateOdds } from '../../games/knights/odds/estimate.js';
import type { RemoteCoach } from '../../puzzle/coach/remote-adviser.js';

const knights = { estimateOdds, forecast };

/** What a worker can be asked, by the name of the game that it is started under. */
export type WorkerServices = Record<PuzzleName, RemoteCoach> & { knights: typeof knights };

/** A message that came before anyone listened would be lost, so this listens at once and then waits for the coach. */
function coachOf(name: PuzzleName): RemoteCoach {
  const coach = loadCoach(name);
  return {
    solve: async (save) => (await coach).solve(save),
    hint: async (save) => (await coach).hint(save),
    review: async (save) => (await coach).review(save),
  };
}

expose(isPuzzleName(self.name) ? coachOf(self.name) : knights);
