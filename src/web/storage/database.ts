// The stored games in IndexedDB: for each, a small summary for the lists, and its save.
import { createStore, delMany, getMany, promisifyRequest, type UseStore } from 'idb-keyval';

export const STORAGE_VERSION = 1;
const PATIENCE_MS = 4000;
/** While one request is overdue, the next are likely to be stuck behind it. */
const SHORT_PATIENCE_MS = 300;

export interface SaveSummary {
  readonly version: number;
  readonly id: string;
  readonly game: string;
  readonly link: string;
  readonly title: string;
  readonly progress: string;
  readonly finished: boolean;
  /** Whether nothing has been done in the game. */
  readonly untouched?: boolean;
  /** For a board of a set: the set's fingerprint, and whether another board follows this one. */
  readonly set?: { readonly fingerprint: string; readonly goesOn: boolean };
  readonly updated: number;
  /** Changes with every write, which is how a tab learns that another has written. */
  readonly revision: string;
  /** Lines that follow the stored save. Only the first release leaves any here. */
  readonly tail: string;
}

export interface StoredGame {
  readonly summary: SaveSummary;
  readonly text: string;
}

/** A game on its way to the database. */
export interface Write extends StoredGame {
  /** The revisions that it grew from. Any other in its place is another tab's play. */
  readonly replaces: readonly string[];
}

export const store: UseStore = createStore('underhall', 'shelf');

const summaryKey = (id: string): string => `card/${id}`;
const saveKey = (id: string): string => `save/${id}`;

const overdue = new Set<Promise<unknown>>();

/** IndexedDB can hang for good, so nothing that the player waits for may wait on it for long. */
export function inTime<T>(request: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      overdue.add(request);
      reject(new Error('IndexedDB does not answer'));
    };
    const timer = setTimeout(giveUp, overdue.size > 0 ? SHORT_PATIENCE_MS : PATIENCE_MS);
    request.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      overdue.delete(request);
    });
  });
}

export async function getSummaries(): Promise<SaveSummary[]> {
  const range = IDBKeyRange.bound(summaryKey(''), summaryKey('\uffff'));
  const summaries: SaveSummary[] = await store('readonly', (objects) => promisifyRequest(objects.getAll(range)));
  return summaries.filter((summary) => summary?.version <= STORAGE_VERSION);
}

export async function getGame(id: string): Promise<StoredGame | undefined> {
  const [summary, save] = (await getMany([summaryKey(id), saveKey(id)], store)) as [SaveSummary?, string?];
  return summary && { summary, text: `${save ?? ''}${summary.tail}` };
}

export async function deleteGame(id: string): Promise<void> {
  await delMany([summaryKey(id), saveKey(id)], store);
}

/**
 * Writes a game unless another tab has changed it. The check and the write are one transaction, so two tabs can't both
 * succeed. `latest` is asked only when that has begun, which may be long after this call.
 */
export async function putGame(
  id: string,
  latest: () => Write | undefined,
): Promise<{ write: Write; conflict: boolean } | undefined> {
  return store('readwrite', async (objects) => {
    const stored: SaveSummary | undefined = await promisifyRequest(objects.get(summaryKey(id)));
    const write = latest();
    if (!write) return undefined;
    if (stored && !includesRevision(write, stored.revision)) return { write, conflict: true };
    objects.put(write.text, saveKey(id));
    objects.put(write.summary, summaryKey(id));
    await promisifyRequest(objects.transaction);
    return { write, conflict: false };
  });
}

/** Whether a write holds all that there was in that revision. */
export function includesRevision({ summary, replaces }: Write, revision: string): boolean {
  return summary.revision === revision || replaces.includes(revision);
}
