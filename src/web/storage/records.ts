import { type Signal, signal } from '@preact/signals';
import { get, update } from 'idb-keyval';
import { makeRecords, mergeRecords, parseRecords, type RecordBook, type Records } from '../../core/storage/records.js';
import { readLocal, writeLocal } from '../ui/local.js';
import { inTime, store } from './database.js';

const KEY = 'records';
/** The localStorage key for a second copy of the records. It is written immediately, so a reload can't lose a win. */
const LOCAL_KEY = 'underhall/records';

export const records: Signal<Records> = signal({});

/** Merges the records in `text` into `records`, and returns the merged records as text. Throws `InputError`. */
function takeIn(text: string | undefined): string {
  if (text !== undefined) records.value = mergeRecords(records.peek(), parseRecords(text));
  return makeRecords(records.peek());
}

addEventListener('storage', ({ key }) => key === LOCAL_KEY && void loadRecords());

/** Merges this tab's records with both stored copies, and writes them back. A copy that can't be read is left as it is. */
async function synchronize(): Promise<void> {
  const local = async (): Promise<unknown> => writeLocal(LOCAL_KEY, takeIn(readLocal(LOCAL_KEY)));
  const database = async (): Promise<void> => update<string>(KEY, takeIn, store);
  await Promise.allSettled([local(), database()]);
}

/** Merges the stored records, from earlier visits and other tabs, into `records`. */
export async function loadRecords(): Promise<void> {
  const local = async (): Promise<unknown> => takeIn(readLocal(LOCAL_KEY));
  const database = async (): Promise<unknown> => takeIn(await get(KEY, store));
  await Promise.allSettled([local(), inTime(database())]);
}

export const recordBook: RecordBook = {
  read: () => records.value,
  merge(more) {
    records.value = mergeRecords(records.peek(), more);
    void synchronize();
  },
};
