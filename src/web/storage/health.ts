import { promisifyRequest } from 'idb-keyval';
import { writeLocal } from '../ui/local.js';
import { inTime, store } from './database.js';
import { flush } from './saves.js';

/**
 * This says how safe the stored games are. `reserve` means that only localStorage works. `erasable` means that all
 * storage works, but the browser has not promised to keep it.
 */
export type StorageHealth = 'failing' | 'reserve' | 'erasable' | 'persistent';

const PROBE_KEY = 'underhall/probe';
/** The test text is about the size of a save, because nearly full storage may still have room for a word. */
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
