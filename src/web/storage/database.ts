// The stored games, in IndexedDB. Each is a small summary, rewritten at every move, and a save that is seldom rewritten.
import { createStore, delMany, getMany, promisifyRequest, type UseStore } from 'idb-keyval';

export const STORAGE_VERSION = 1;

export interface SaveSummary {
  readonly version: number;
  readonly id: string;
  readonly game: string;
  readonly link: string;
  readonly title: string;
  readonly progress: string;
  readonly finished: boolean;
  readonly updated: number;
  /** Changes with every write, which is how a tab learns that another has written. */
  readonly revision: string;
  /** The lines that follow the stored save. */
  readonly tail: string;
}

export const store: UseStore = createStore('underhall', 'shelf');

const summaryKey = (id: string): string => `card/${id}`;
const saveKey = (id: string): string => `save/${id}`;

/** The latest first. With storage forbidden there are none. */
export async function listSummaries(): Promise<SaveSummary[]> {
  try {
    const range = IDBKeyRange.bound(summaryKey(''), summaryKey('\uffff'));
    const summaries: SaveSummary[] = await store('readonly', (objects) => promisifyRequest(objects.getAll(range)));
    return summaries.filter((summary) => summary?.version <= STORAGE_VERSION).sort((a, b) => b.updated - a.updated);
  } catch {
    return [];
  }
}

export async function readSave(id: string): Promise<{ summary: SaveSummary; text: string } | undefined> {
  const [summary, save] = (await getMany([summaryKey(id), saveKey(id)], store)) as [SaveSummary?, string?];
  return summary && { summary, text: `${save ?? ''}${summary.tail}` };
}

export function removeSave(id: string): Promise<void> {
  return delMany([summaryKey(id), saveKey(id)], store);
}

/**
 * Writes a summary, and its save if one is given, provided that the stored revision is the expected one. Both happen in
 * one transaction, so two tabs can't both succeed. Resolves to whether it wrote.
 */
export async function writeIfUnchanged(
  summary: SaveSummary,
  save: string | undefined,
  revision: string | undefined,
): Promise<boolean> {
  return store('readwrite', async (objects) => {
    const stored: SaveSummary | undefined = await promisifyRequest(objects.get(summaryKey(summary.id)));
    if (stored?.revision !== revision) return false;
    if (save !== undefined) objects.put(save, saveKey(summary.id));
    objects.put(summary, summaryKey(summary.id));
    await promisifyRequest(objects.transaction);
    return true;
  });
}
