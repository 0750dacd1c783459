// A game is put in localStorage before its move is shown, and stays there until IndexedDB has it. Databases call this
// idea a write-ahead log.
import { parseJSON } from '../../core/save.js';
import { localKeys, readLocal, writeLocal } from '../ui/local.js';
import { includesRevision, STORAGE_VERSION, type Write } from './database.js';

export const PENDING_PREFIX = 'underhall/pending/';

/** Holds the saves that could not be written to localStorage, until the tab closes. */
const inMemory = new Map<string, Write>();

function fromLocal(id: string): Write | undefined {
  const write = parseJSON(readLocal(PENDING_PREFIX + id) ?? '') as Partial<Write> | undefined;
  const whole = write?.summary?.version === STORAGE_VERSION && write.summary.id === id && write.text && write.replaces;
  return whole ? (write as Write) : undefined;
}

export function getPending(id: string): Write | undefined {
  return inMemory.get(id) ?? fromLocal(id);
}

/** Lists the saves that are waiting to be written to IndexedDB, including those from other tabs, even closed tabs. */
export function allPending(): Write[] {
  const ids = localKeys(PENDING_PREFIX).map((key) => key.slice(PENDING_PREFIX.length));
  return [...new Set([...inMemory.keys(), ...ids])].flatMap((id) => getPending(id) ?? []);
}

export function putPending(write: Write): void {
  const { id } = write.summary;
  if (writeLocal(PENDING_PREFIX + id, JSON.stringify(write))) inMemory.delete(id);
  else inMemory.set(id, write);
}

/** Removes the game's waiting write, unless that waiting write has a move that `write` lacks. */
export function dropPending(write: Write): void {
  const { id } = write.summary;
  const held = (other: Write | undefined): boolean => !!other && includesRevision(write, other.summary.revision);
  if (held(inMemory.get(id))) inMemory.delete(id);
  if (held(fromLocal(id))) writeLocal(PENDING_PREFIX + id, undefined);
}

/** Says whether closing the tab now would lose a move. */
export function anyOnlyInMemory(): boolean {
  return inMemory.size > 0;
}
