import { exportAll } from '../storage/export.js';
import { askToPersist, checkHealth } from '../storage/health.js';
import { gamesFinished } from '../storage/journal.js';
import { listSaves } from '../storage/saves.js';
import { dialogIsOpen } from '../ui/dialog.js';
import { readLocal, writeLocal } from '../ui/local.js';
import { notify } from '../ui/notices.js';
import { route } from '../ui/router.js';

const TOLD_KEY = 'underhall/told-erasable';
/** A player who follows links may never see the home page, so storage is also secured after a game once this many are stored. */
const GAMES_WORTH_KEEPING = 3;

export const ERASABLE =
  'This browser may erase your games and records. Safari does after seven days without a visit, unless you install Underhall.';

/** Asks the browser to keep what is stored, and warns the player once if it won't. Call this only between games. */
export async function secureStorage(): Promise<void> {
  const at = route.peek();
  if (readLocal(TOLD_KEY) || (await askToPersist()) || (await checkHealth()) !== 'erasable') return;
  if (route.peek() !== at || dialogIsOpen() || !writeLocal(TOLD_KEY, '1')) return;
  const act = (): void => void exportAll().then((warning) => warning && notify(warning));
  notify(ERASABLE, { thisScreen: true, action: { label: 'Back up', act } });
}

gamesFinished.subscribe(async (finished) => {
  if (finished === 0 || readLocal(TOLD_KEY)) return;
  const at = route.peek();
  const { summaries } = await listSaves();
  if (summaries.length >= GAMES_WORTH_KEEPING && route.peek() === at) await secureStorage();
});
