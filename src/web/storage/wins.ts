// A win's database key is this prefix and a hash of the win, so the same win is never stored twice.

import { setMany } from 'idb-keyval';
import { fingerprint } from '../../core/dice.js';
import { catchInputError } from '../../core/errors.js';
import type { GameKind } from '../../core/game.js';
import { parseSave } from '../../core/save.js';
import { modOf } from '../../mod-support/identity.js';
import type { Puzzle } from '../../puzzle/definition.js';
import { winOf, winsIn } from '../../puzzle/wins.js';
import { getAllUnder, inTime, store } from './database.js';

const PREFIX = 'win/';

/** These wins are not in the database yet. A backup from this tab includes them. */
const unwritten = new Set<string>();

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

/** Returns every win that can be read, and says whether that is all of them. */
export async function readWins(): Promise<{ wins: string[]; complete: boolean }> {
  const stored = await inTime(getAllUnder<string>(PREFIX)).catch(() => undefined);
  return { wins: [...new Set([...(stored ?? []), ...unwritten])], complete: stored !== undefined };
}

/** Stores every win that a save holds. A damaged save holds none. */
export async function keepWinsIn<G extends Puzzle>(kind: GameKind<G>, text: string): Promise<boolean> {
  const save = catchInputError(() => parseSave(text));
  if (!save) return true;
  // A modded game can't be replayed without its mod, so then the whole save is kept, in case it is a win.
  const own = catchInputError(() => winsIn(kind, text)) ?? (modOf(save) ? [text] : []);
  const wins = [...(save.wins ?? []), ...own.map(winOf)];
  return wins.length === 0 || keepWins(wins);
}
