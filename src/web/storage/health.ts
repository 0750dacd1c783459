// How far this browser can be trusted to keep what is stored.
import { promisifyRequest } from 'idb-keyval';
import { inTime, store } from './database.js';
import { writeLocal } from './local.js';
import { flush } from './saves.js';

/** `reserve`: only localStorage works. `erasable`: all works, but the browser has not promised to keep it. */
export type Health = 'failing' | 'reserve' | 'erasable' | 'persistent';

const PROBE_KEY = 'underhall/probe';
/** About the size of a save, since storage that is full may still have room for a word. */
const PROBE = '.'.repeat(2000);

async function probeDatabase(): Promise<boolean> {
  await store('readwrite', (objects) => {
    objects.put(PROBE, PROBE_KEY);
    objects.delete(PROBE_KEY);
    return promisifyRequest(objects.transaction);
  });
  return true;
}

export async function checkHealth(): Promise<Health> {
  const [safe, database] = await Promise.all([flush(), inTime(probeDatabase()).catch(() => false)]);
  if (!safe) return 'failing';
  if (!database) return writeLocal(PROBE_KEY, PROBE) && writeLocal(PROBE_KEY, undefined) ? 'reserve' : 'failing';
  return (await navigator.storage?.persisted?.().catch(() => false)) ? 'persistent' : 'erasable';
}

let asked: Promise<boolean> | undefined;

/** Firefox puts the question to the player, so this is never called during play. Resolves to whether it is granted. */
export function askToPersist(): Promise<boolean> {
  asked ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false);
  return asked;
}
