// IndexedDB holds two entries for each game: a small summary for the lists of games, and the text of the save.
import { createStore, delMany, getMany, promisifyRequest, type UseStore } from 'idb-keyval';

export const STORAGE_VERSION = 1;
const PATIENCE_MS = 4000;
/** The timeout while another request is already late. It is short because new requests are probably stuck too. */
const SHORT_PATIENCE_MS = 300;

export interface SaveSummary {
  readonly version: number;
  readonly id: string;
  readonly game: string;
  readonly link: string;
  readonly title: string;
  readonly progress: string;
  readonly finished: boolean;
  /** True if the player has done nothing in this game yet. */
  readonly untouched?: boolean;
  /** Present only if the game is one of a set of boards. `goesOn` is true if another board follows this one. */
  readonly set?: { readonly fingerprint: string; readonly goesOn: boolean };
  readonly updated: number;
  /** An id that changes with every write. A browser tab uses it to detect that another tab has written this game. */
  readonly revision: string;
  /** The first release kept a save's last lines in this field. Later releases write an empty string. */
  readonly tail: string;
}

export interface StoredGame {
  readonly summary: SaveSummary;
  readonly text: string;
}

export interface Write extends StoredGame {
  /** The versions of the game that this write may replace. Any other stored version comes from another browser tab. */
  readonly replaces: readonly string[];
}

export const store: UseStore = createStore('underhall', 'shelf');

const summaryKey = (id: string): string => `card/${id}`;
const saveKey = (id: string): string => `save/${id}`;

const overdue = new Set<Promise<unknown>>();

/** Rejects if the request takes too long. IndexedDB sometimes never answers, and the player must not wait for it. */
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

/** Returns the values of all the keys that start with `prefix`. */
export async function getAllUnder<T>(prefix: string): Promise<T[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return store('readonly', (objects) => promisifyRequest(objects.getAll(range)));
}

export async function getSummaries(): Promise<SaveSummary[]> {
  const summaries = await getAllUnder<SaveSummary>(summaryKey(''));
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
 * succeed. `latest` is called only when the transaction has begun, which may be long after this call.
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

/** Returns true if the write contains all the moves of `revision` (one stored version of the game). */
export function includesRevision({ summary, replaces }: Write, revision: string): boolean {
  return summary.revision === revision || replaces.includes(revision);
}
