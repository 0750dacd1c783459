// The saved games as the app sees them: the database, overlaid with the writes that have not reached it yet.
import { type Signal, signal } from '@preact/signals';
import { dismiss, notify } from '../ui/notices.js';
import { anySeed } from '../ui/query.js';
import { deleteGame, getGame, getSummaries, inTime, putGame, type SaveSummary, type StoredGame } from './database.js';
import { allPending, anyOnlyInMemory, dropPending, getPending, PENDING_PREFIX, putPending } from './pending.js';

export interface SaveList {
  /** The latest first. */
  readonly summaries: readonly SaveSummary[];
  /** False if the database could not be read, so that games may be missing. */
  readonly complete: boolean;
}

export const newId = (): string => anySeed() + anySeed();

/** Goes up whenever a list of the games would be out of date. */
export const changes: Signal<number> = signal(0);

/** The latest game to be given a new id, because another tab's play had taken its place. */
export const lastCopy: Signal<SaveSummary | undefined> = signal();

function changed(): void {
  changes.value = changes.peek() + 1;
}

addEventListener('storage', ({ key }) => key?.startsWith(PENDING_PREFIX) && changed());

export async function listSaves(): Promise<SaveList> {
  // Taken first, since a write may leave the log just after the database was read.
  const before = allPending();
  const stored = await inTime(getSummaries()).catch(() => undefined);
  const all = [...(stored ?? []), ...[...before, ...allPending()].map(({ summary }) => summary)];
  const latest = new Map(all.map((summary) => [summary.id, summary]));
  return { summaries: [...latest.values()].sort((a, b) => b.updated - a.updated), complete: stored !== undefined };
}

/** The games that a player may want to go on with: the unfinished ones, and the latest board of each set that goes on. */
export function underWay(summaries: readonly SaveSummary[]): SaveSummary[] {
  const latestOfSet = new Map(summaries.toReversed().map((summary) => [summary.set?.fingerprint, summary]));
  return summaries.filter(
    (each) => !each.finished || (each.set?.goesOn && latestOfSet.get(each.set.fingerprint) === each),
  );
}

/** Resolves to nothing if the game is gone, or can't be read just now. */
export async function readSave(id: string): Promise<StoredGame | undefined> {
  return getPending(id) ?? inTime(getGame(id)).catch(() => undefined);
}

/** Resolves to whether it is gone. */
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

/** Stores a game, in the place of the revision that it grew from. It is safe from a reload when this returns. */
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

/** Moves the log into the database. What fails stays in the log for next time. Resolves to whether all is stored. */
export function flush(): Promise<boolean> {
  draining ??= Promise.resolve().then(drain);
  return draining;
}

/** One write at a time, each with all the moves made meanwhile. A game that fails does not hold up the others. */
async function drain(): Promise<boolean> {
  const failed = new Set<string>();
  for (;;) {
    const id = allPending().find(({ summary }) => !failed.has(summary.id))?.summary.id;
    if (!id) break;
    const writing = commit(id);
    await inTime(writing).catch(() => {
      failed.add(id);
      // It may only be slow, and then the moves made meanwhile must follow it.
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
