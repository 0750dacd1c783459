/**
 * The storage folder keeps the player's games, records and wins in the browser. IndexedDB has room for them, but it is
 * slow and may fail. So each move is first written to localStorage as a pending write, and then moved to the database.
 * This file joins the two, so that the rest of the app sees one list of saved games.
 */

import { type Signal, signal } from '@preact/signals';
import { useLoaded } from '../ui/hooks.js';
import { dismiss, notify } from '../ui/notices.js';
import { anySeed } from '../ui/query.js';
import { deleteGame, getGame, getSummaries, inTime, putGame, type SaveSummary, type StoredGame } from './database.js';
import { allPending, anyOnlyInMemory, dropPending, getPending, PENDING_PREFIX, putPending } from './pending.js';

export interface SaveList {
  readonly summaries: readonly SaveSummary[];
  /** This is false if the database could not be read, so that games may be missing. */
  readonly complete: boolean;
}

export const newId = (): string => anySeed() + anySeed();

/** This number goes up whenever a list of the games would be out of date. */
const changes: Signal<number> = signal(0);

/** When two tabs play the same game, one tab's game is stored as a copy with a new id. This is the latest such copy. */
export const lastCopy: Signal<SaveSummary | undefined> = signal();

function changed(): void {
  changes.value = changes.peek() + 1;
}

addEventListener('storage', ({ key }) => key?.startsWith(PENDING_PREFIX) && changed());

export async function listSaves(): Promise<SaveList> {
  // Read the pending writes before and after the database, because a write may move into the database meanwhile.
  const before = allPending();
  const stored = await inTime(getSummaries()).catch(() => undefined);
  const all = [...(stored ?? []), ...[...before, ...allPending()].map(({ summary }) => summary)];
  const latest = new Map(all.map((summary) => [summary.id, summary]));
  return { summaries: [...latest.values()].sort((a, b) => b.updated - a.updated), complete: stored !== undefined };
}

/** Returns the saved games, and keeps them up to date. It returns undefined until they have been read. */
export function useSaves(): SaveList | undefined {
  return useLoaded(listSaves, [changes.value]);
}

/** Resolves to the stored game, or to undefined if there is none. Rejects if storage can't be read. */
export async function findSave(id: string): Promise<StoredGame | undefined> {
  return getPending(id) ?? inTime(getGame(id));
}

/** Like `findSave`, but also resolves to undefined if storage can't be read. */
export function readSave(id: string): Promise<StoredGame | undefined> {
  return findSave(id).catch(() => undefined);
}

export async function removeSave(id: string): Promise<boolean> {
  const pending = getPending(id);
  if (pending) dropPending(pending);
  const gone = await inTime(deleteGame(id)).then(
    () => true,
    () => pending !== undefined,
  );
  changed();
  return gone;
}

/** Stores a game, replacing the version whose id is `previous`. After this returns, a reload can't lose the game. */
export function writeSave(game: StoredGame, previous?: string): void {
  const pending = getPending(game.summary.id);
  if (pending && pending.summary.revision !== previous) keepAsCopy(game);
  else putPending({ ...game, replaces: [...(pending?.replaces ?? []), ...(previous ? [previous] : [])] });
  changed();
  void flush();
}

function keepAsCopy({ summary, text }: StoredGame): void {
  const copy = { ...summary, id: newId() };
  putPending({ summary: copy, text, replaces: [] });
  lastCopy.value = copy;
}

const CANNOT_SAVE =
  "This browser's storage is full or forbidden, so the game can't be saved. You can play on, and download it from the menu.";

let draining: Promise<boolean> | undefined;
let warned = false;

/** Moves the pending writes to the database. A write that fails stays pending. Resolves to false if a move could be lost. */
export function flush(): Promise<boolean> {
  draining ??= Promise.resolve().then(drain);
  return draining;
}

/** Moves the pending writes to the database, one game at a time. If one write fails, the others are still tried. */
async function drain(): Promise<boolean> {
  const failed = new Set<string>();
  for (;;) {
    const id = allPending().find(({ summary }) => !failed.has(summary.id))?.summary.id;
    if (!id) break;
    const writing = commit(id);
    await inTime(writing).catch(() => {
      failed.add(id);
      // The write may only be slow. If it succeeds later, call `flush` again to store the moves made meanwhile.
      writing.then(flush, () => undefined);
    });
  }
  draining = undefined;
  const safe = !anyOnlyInMemory();
  if (safe && warned) dismiss(CANNOT_SAVE);
  if (!safe && !warned) notify(CANNOT_SAVE);
  warned = !safe;
  return safe;
}

async function commit(id: string): Promise<void> {
  const outcome = await putGame(id, () => getPending(id));
  const displaced = outcome?.conflict && getPending(id);
  if (displaced) keepAsCopy(displaced);
  if (outcome) dropPending(displaced || outcome.write);
  if (displaced) changed();
}
