// The stored games, in IndexedDB. Each is a small card, rewritten at every move, and a save that is seldom rewritten.
import { createStore, delMany, getMany, promisifyRequest, type UseStore } from 'idb-keyval';

export const STORAGE_VERSION = 1;

export interface Card {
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

const cardKey = (id: string): string => `card/${id}`;
const saveKey = (id: string): string => `save/${id}`;

/** The latest first. With storage forbidden there are none. */
export async function listCards(): Promise<Card[]> {
  try {
    const range = IDBKeyRange.bound(cardKey(''), cardKey('\uffff'));
    const cards: Card[] = await store('readonly', (shelf) => promisifyRequest(shelf.getAll(range)));
    return cards.filter((card) => card?.version <= STORAGE_VERSION).sort((a, b) => b.updated - a.updated);
  } catch {
    return [];
  }
}

export async function readSave(id: string): Promise<{ card: Card; text: string } | undefined> {
  const [card, save] = (await getMany([cardKey(id), saveKey(id)], store)) as [Card?, string?];
  return card && { card, text: `${save ?? ''}${card.tail}` };
}

export function removeSave(id: string): Promise<void> {
  return delMany([cardKey(id), saveKey(id)], store);
}

/**
 * Writes a card, and its save if one is given, provided that the stored revision is the expected one. Both happen in
 * one transaction, so two tabs can't both succeed. Resolves to whether it wrote.
 */
export async function writeIfUnchanged(
  card: Card,
  save: string | undefined,
  revision: string | undefined,
): Promise<boolean> {
  return store('readwrite', async (shelf) => {
    const stored: Card | undefined = await promisifyRequest(shelf.get(cardKey(card.id)));
    if (stored?.revision !== revision) return false;
    if (save !== undefined) shelf.put(save, saveKey(card.id));
    shelf.put(card, cardKey(card.id));
    await promisifyRequest(shelf.transaction);
    return true;
  });
}
