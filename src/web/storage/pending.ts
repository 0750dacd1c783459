// A write-ahead log. A game is put here before its move is shown, and stays until IndexedDB has it.
import { parseJSON } from '../../core/save.js';
import { includesRevision, STORAGE_VERSION, type Write } from './database.js';
import { localKeys, readLocal, writeLocal } from './local.js';

export const PENDING_PREFIX = 'underhall/pending/';

/** What localStorage would not take. It lasts until the tab closes. */
const inMemory = new Map<string, Write>();

function fromLocal(id: string): Write | undefined {
  const write = parseJSON(readLocal(PENDING_PREFIX + id) ?? '') as Partial<Write> | undefined;
  const whole = write?.summary?.version === STORAGE_VERSION && write.summary.id === id && write.text && write.replaces;
  return whole ? (write as Write) : undefined;
}

export function getPending(id: string): Write | undefined {
  return inMemory.get(id) ?? fromLocal(id);
}

/** Other tabs' too, open or closed. */
export function allPending(): Write[] {
  const ids = localKeys(PENDING_PREFIX).map((key) => key.slice(PENDING_PREFIX.length));
  return [...new Set([...inMemory.keys(), ...ids])].flatMap((id) => getPending(id) ?? []);
}

export function putPending(write: Write): void {
  const { id } = write.summary;
  if (writeLocal(PENDING_PREFIX + id, JSON.stringify(write))) inMemory.delete(id);
  else inMemory.set(id, write);
}

/** Drops what this write holds, and leaves any later move. */
export function dropPending(write: Write): void {
  const { id } = write.summary;
  const held = (other: Write | undefined): boolean => !!other && includesRevision(write, other.summary.revision);
  if (held(inMemory.get(id))) inMemory.delete(id);
  if (held(fromLocal(id))) writeLocal(PENDING_PREFIX + id, undefined);
}

/** Whether closing the tab now would lose a move. */
export function anyOnlyInMemory(): boolean {
  return inMemory.size > 0;
}
