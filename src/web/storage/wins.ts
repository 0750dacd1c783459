// Each of the player's wins is stored under its fingerprint, so it is never stored twice.
import { setMany } from 'idb-keyval';
import { fingerprint } from '../../core/dice.js';
import { getAllUnder, inTime, store } from './database.js';

const PREFIX = 'win/';

/** These wins are not in the database yet. A backup from this tab includes them. */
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
  const stored = await inTime(getAllUnder<string>(PREFIX)).catch(() => undefined);
  return { wins: [...new Set([...(stored ?? []), ...unwritten])], complete: stored !== undefined };
}
