// This file stores the code that a student writes in the Workshop. As with a move in a game, each change is first
// written to localStorage as a pending write, and then moved to the database. A pending write is a short history, and
// has a key that is never used again. So no tab can overwrite or remove a change that it has not seen.
import { type Signal, signal } from '@preact/signals';
import { promisifyRequest } from 'idb-keyval';
import { fingerprint } from '../../core/dice.js';
import { localKeys, readLocal, writeLocal } from '../ui/local.js';
import { getAllUnder, inTime, store } from './database.js';
import { diverged, type History, makeHistory, mergeVersions, parseHistory, type Version } from './history.js';
import { newId } from './saves.js';

const PREFIX = 'work/';
const PENDING_PREFIX = 'underhall/work/';
const FLUSH_MS = 500;
const RETRY_MS = 3000;

type FileOfWork = Pick<History, 'assignment' | 'file'>;
const keyOf = ({ assignment, file }: FileOfWork): string => `${PREFIX}${assignment}/${file}`;

/** Holds every history that this tab has read or written, by its key in the database. */
export const histories: Signal<ReadonlyMap<string, History>> = signal(new Map());
/** This is the latest file that turned out to have been changed in two places. */
export const lastDiverged: Signal<History | undefined> = signal();
/** This is true while storage refuses a change, so that closing the tab would lose the change. */
export const workUnsaved: Signal<boolean> = signal(false);
/** This is true while the database can't be read, so that work may be missing. */
export const workUnread: Signal<boolean> = signal(false);

/** Holds the pending writes that localStorage refused. */
const inMemory = new Map<string, string>();

export function versionsOf(file: FileOfWork): readonly Version[] {
  return histories.peek().get(keyOf(file))?.versions ?? [];
}

/** Returns one history for each file that `incoming` has, merged with this tab's history of that file. */
function mergedWithOurs(incoming: readonly History[]): History[] {
  return Array.from(new Map(incoming.map((history) => [keyOf(history), history])), ([key, { assignment, file }]) => {
    const theirs = incoming.flatMap((history) => (keyOf(history) === key ? history.versions : []));
    return { assignment, file, versions: mergeVersions([...versionsOf({ assignment, file }), ...theirs]) };
  });
}

function takeIn(incoming: readonly History[]): void {
  const merged = mergedWithOurs(incoming);
  const inTwoPlaces = merged.find((history) => diverged(versionsOf(history), history.versions));
  histories.value = new Map([...histories.peek(), ...merged.map((history) => [keyOf(history), history] as const)]);
  if (inTwoPlaces) lastDiverged.value = inTwoPlaces;
}

/** Lists the pending writes, including those from other tabs, even closed tabs. */
function allPending(): (History & { key: string })[] {
  return [...localKeys(PENDING_PREFIX), ...inMemory.keys()].flatMap((key) => {
    const history = parseHistory(inMemory.get(key) ?? readLocal(key) ?? '');
    return history ? { ...history, key } : [];
  });
}

/** Reads the stored work into `histories`. Resolves to the stored texts that this release can't read. */
export async function loadWork(): Promise<string[]> {
  // Read the pending writes before and after the database, because a write may move into the database meanwhile.
  const before = allPending();
  const reading = getAllUnder<string>(PREFIX).then((texts) => {
    const parsed = texts.map(parseHistory);
    takeIn([...parsed.flatMap((history) => history ?? []), ...before, ...allPending()]);
    workUnread.value = false;
    return texts.filter((_, index) => !parsed[index]);
  });
  return inTime(reading).catch(() => {
    takeIn([...before, ...allPending()]);
    workUnread.value = true;
    return [];
  });
}

/**
 * Stores some versions of a file. After this returns, a reload can't lose them. A write takes the place of the pending
 * writes of the same `series`, so the caller must give a series only to writes that hold all of the earlier ones.
 */
export function writeWork(history: History, series: string = newId()): void {
  const start = `${PENDING_PREFIX}${series}/`;
  const [key, text, outdated] = [start + newId(), makeHistory(history), localKeys(start)];
  for (const old of inMemory.keys()) if (old.startsWith(start)) inMemory.delete(old);
  if (writeLocal(key, text)) {
    for (const old of outdated) writeLocal(old, undefined);
    flushAfter(FLUSH_MS);
  } else {
    inMemory.set(key, text);
    void flushWork();
  }
  takeIn([history]);
}

let timer: ReturnType<typeof setTimeout> | undefined;

function flushAfter(milliseconds: number): void {
  timer ??= setTimeout(flushWork, milliseconds);
}

/** Moves the pending writes to the database. Resolves to false if a change could be lost, and then tries again later. */
export async function flushWork(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  const safe = await inTime(commit()).then(
    () => true,
    () => {
      for (const [key, text] of inMemory) if (writeLocal(key, text)) inMemory.delete(key);
      return inMemory.size === 0;
    },
  );
  workUnsaved.value = !safe;
  if (!safe) flushAfter(RETRY_MS);
  return safe;
}

/** Reads, merges and writes in one transaction, so that another tab can't write in between. */
async function commit(): Promise<void> {
  await store('readwrite', async (objects) => {
    const pending = allPending();
    const keys = [...new Set(pending.map(keyOf))];
    const found = await Promise.all(keys.map((key) => promisifyRequest<string | undefined>(objects.get(key))));
    const stored = found.flatMap((text) => {
      if (text === undefined) return [];
      const history = parseHistory(text);
      // A text that can't be read moves to another key, because a person or a later release may be able to read it.
      if (!history) objects.put(text, PREFIX + fingerprint(text));
      return history ?? [];
    });
    takeIn([...stored, ...pending]);
    for (const [key, history] of histories.peek()) if (keys.includes(key)) objects.put(makeHistory(history), key);
    await promisifyRequest(objects.transaction);
    for (const { key } of pending) if (!inMemory.delete(key)) writeLocal(key, undefined);
  });
}

/** Returns the text of every history, for a backup. */
export async function exportWork(): Promise<string[]> {
  const unreadable = await loadWork();
  return [...Array.from(histories.peek().values(), makeHistory), ...unreadable];
}

export interface WorkImport {
  /** This many files have a version that they lacked before. */
  readonly changed: number;
  /** These files were changed both in this browser and in the backup. */
  readonly inTwoPlaces: string[];
  readonly unreadable: number;
}

/** Merges the histories of a backup with the stored ones. */
export async function importWork(texts: readonly string[]): Promise<WorkImport> {
  await loadWork();
  const incoming = texts.flatMap((text) => parseHistory(text) ?? []);
  const replacedAt = Date.now();
  const changes = mergedWithOurs(incoming).flatMap((merged) => {
    const before = versionsOf(merged);
    const [[ours], [latest]] = [before, merged.versions];
    // The text that the import replaces gets a version of its own, which later typing can't push out.
    const replaced: Version[] =
      ours && ours.text !== latest?.text
        ? [{ ...ours, id: `${ours.id}+${ours.time}`, replacedBy: 'import', replacedAt }]
        : [];
    const history = { ...merged, versions: mergeVersions([...merged.versions, ...replaced]) };
    if (makeHistory(history) === makeHistory({ ...merged, versions: before })) return [];
    writeWork(history);
    return [{ file: merged.file, inTwoPlaces: diverged(before, merged.versions) }];
  });
  const inTwoPlaces = changes.filter((change) => change.inTwoPlaces).map(({ file }) => file);
  return { changed: changes.length, inTwoPlaces, unreadable: texts.length - incoming.length };
}

addEventListener('storage', ({ key, newValue }) => {
  const history = key?.startsWith(PENDING_PREFIX) && parseHistory(newValue ?? '');
  if (history) takeIn([history]);
});

// The browser asks before it closes a tab that has the only copy of a change.
addEventListener('beforeunload', (event) => inMemory.size > 0 && event.preventDefault());
