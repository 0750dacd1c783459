/**
 * This file runs in a web worker, which is a second thread, so that a long search never freezes the page. The page
 * starts a worker under a game's name, and calls its functions through the Comlink library.
 */
import { expose } from 'comlink';
import { isPuzzleName, loadCoach, type PuzzleName } from '../../catalog.js';
import { forecast } from '../../games/knights/campaign/forecast.js';
import { estimateOdds } from '../../games/knights/odds/estimate.js';
import type { Coach } from '../../puzzle/coach/coach.js';
import type { RemoteCoach } from '../../puzzle/coach/worker-coach.js';

const knights = { estimateOdds, forecast };

export type WorkerServices = Record<PuzzleName, RemoteCoach> & { knights: typeof knights };

/** Returns methods that wait for `coach` to load. The thread can then listen immediately, and lose no message. */
function waitFor(coach: Promise<RemoteCoach | Coach>): RemoteCoach {
  return {
    solve: async (save) => (await coach).solve(save),
    hint: async (save) => (await coach).hint(save),
    review: async (save) => (await coach).review(save),
    prepare: async (save) => (await coach).prepare(save),
  };
}

/** A rejected promise stays inside this thread, so code that fails to load is reported to the page as an error. */
function plainCoachOf(name: PuzzleName): Promise<Coach> {
  const coach = loadCoach(name);
  coach.catch(reportError);
  return coach;
}

/** Loads a coach (hint solver) with a mod. The imports are dynamic, so a page without a mod never downloads them. */
async function moddedCoachOf(name: PuzzleName, address: string): Promise<RemoteCoach> {
  const [{ blamingCoach }, { loadMod }] = await Promise.all([import('../../mod/blame.js'), import('./load-mod.js')]);
  const { mod, blame } = await loadMod(address);
  return blamingCoach(await loadCoach(name, mod), blame);
}

const [game = '', modAddress] = self.name.split(' ');
if (!isPuzzleName(game)) expose(knights);
else expose(waitFor(modAddress ? moddedCoachOf(game, modAddress) : plainCoachOf(game)));
