import { type Signal, signal } from '@preact/signals';
import { get, update } from 'idb-keyval';
import { makeRecords, mergeRecords, parseRecords, type RecordBook, type Records } from '../../core/storage/records.js';
import { store } from './database.js';

const KEY = 'records';

export const records: Signal<Records> = signal({});

const parse = (text: string | undefined): Records => (text === undefined ? {} : parseRecords(text));

// Records that can't be read or stored are left as they are, and this tab keeps its own until it closes.
const ignore = (): void => undefined;

/** Takes in what other tabs have added. */
export async function loadRecords(): Promise<void> {
  const load = async (): Promise<void> => {
    const stored = parse(await get(KEY, store));
    records.value = mergeRecords(records.value, stored);
  };
  await load().catch(ignore);
}

export const recordBook: RecordBook = {
  read: () => records.value,
  merge(more) {
    records.value = mergeRecords(records.peek(), more);
    const write = async (): Promise<void> =>
      update<string>(KEY, (text) => makeRecords(mergeRecords(parse(text), records.peek())), store);
    write().catch(ignore);
  },
};
