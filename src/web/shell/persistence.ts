import { promisifyRequest } from 'idb-keyval';
import { inTime, store } from '../storage/database.js';
import { flush, listSaves } from '../storage/saves.js';
import { dialogIsOpen } from '../ui/dialog.js';
import { arrival } from '../ui/late.js';
import { readLocal, writeLocal } from '../ui/local.js';
import { notify } from '../ui/notices.js';
import { route } from '../ui/router.js';
import { notifyProblems } from '../ui/transfer.js';

const TOLD_KEY = 'underhall/told-erasable';
/** When a game ends with this many stored, ask for permanent storage. Some players never see the home page. */
const GAMES_WORTH_KEEPING = 3;

/** Safari's engine, which every browser on an iPhone uses, erases an unused site unless the site runs as an app. */
export const erasesUnused: boolean =
  navigator.vendor === 'Apple Computer, Inc.' && !matchMedia('(display-mode: standalone)').matches;

export const ERASABLE: string = erasesUnused
  ? 'This browser may erase your games, code and records after seven days without a visit, unless you add Underhall to your Home Screen or Dock.'
  : 'This browser may erase your games, code and records, for example when the disk is nearly full.';

/**
 * This says how safe the stored games are. `reserve` means that only localStorage works. `erasable` means that all
 * storage works, but the browser has not promised to keep it.
 */
export type StorageHealth = 'failing' | 'reserve' | 'erasable' | 'persistent';

const PROBE_KEY = 'underhall/probe';
/** A text for testing storage. It is about as long as a save, because nearly full storage may still fit a word. */
const PROBE = '.'.repeat(2000);

async function probeDatabase(): Promise<boolean> {
  await store('readwrite', (objects) => {
    objects.put(PROBE, PROBE_KEY);
    objects.delete(PROBE_KEY);
    return promisifyRequest(objects.transaction);
  });
  return true;
}

export async function checkHealth(): Promise<StorageHealth> {
  const [safe, database] = await Promise.all([flush(), inTime(probeDatabase()).catch(() => false)]);
  if (!safe) return 'failing';
  if (!database) return writeLocal(PROBE_KEY, PROBE) && writeLocal(PROBE_KEY, undefined) ? 'reserve' : 'failing';
  return (await navigator.storage?.persisted?.().catch(() => false)) ? 'persistent' : 'erasable';
}

let asked: Promise<boolean> | undefined;

/** Resolves to true if the browser promises to keep the storage. Firefox asks the player, so never call this during play. */
export function askToPersist(): Promise<boolean> {
  asked ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false);
  return asked;
}

/** Asks the browser for permanent storage, and warns the player once if it refuses. Call only between games. */
export async function secureStorage(): Promise<void> {
  const at = route.peek();
  if (readLocal(TOLD_KEY) || (await askToPersist()) || (await checkHealth()) !== 'erasable') return;
  if (route.peek() !== at || dialogIsOpen() || !writeLocal(TOLD_KEY, '1')) return;
  const act = (): void => void backUp().catch(notifyProblems);
  notify(ERASABLE, { passing: true, thisScreen: true, action: { label: 'Back up', act } });
}

async function backUp(): Promise<void> {
  const { exportAll } = await arrival(import('../storage/backup.js'));
  const warning = await exportAll();
  if (warning) notify(warning);
}

/** Call this whenever a game ends. */
export async function secureAfterGames(): Promise<void> {
  if (readLocal(TOLD_KEY)) return;
  const at = route.peek();
  const { summaries } = await listSaves();
  if (summaries.length >= GAMES_WORTH_KEEPING && route.peek() === at) await secureStorage();
}
