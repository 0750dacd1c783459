// The player's wins. Each is stored under its fingerprint, so it is never stored twice.
import { promisifyRequest, setMany } from 'idb-keyval';
import { fingerprint } from '../../core/dice.js';
import { inTime, store } from './database.js';

const PREFIX = 'win/';

/** The wins that the database has not taken yet. A backup from this tab still has them. */
const unwritten = new Set<string>();

/** Resolves to whether the wins are stored. */
export async function keepWins(wins: readonly string[]): Promise<boolean> {
  for (const win of wins) unwritten.add(win);
  const writing = [...unwritten];
  try {
    const entries = writing.map((win): [string, string] => [PREFIX + fingerprint(win), win]);
    await inTime(setMany(entries, store));
  } catch {
    return false;
  }
  for (const win of writing) unwritten.delete(win);
  return true;
}

/** Gives every win that can be read, and says whether that is all of them. */
export async function readWins(): Promise<{ wins: string[]; complete: boolean }> {
  const range = IDBKeyRange.bound(PREFIX, `${PREFIX}\uffff`);
  const reading = store('readonly', (objects) => promisifyRequest<string[]>(objects.getAll(range)));
  const stored = await inTime(reading).catch(() => undefined);
  return { wins: [...new Set([...(stored ?? []), ...unwritten])], complete: stored !== undefined };
}
