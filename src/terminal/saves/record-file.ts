import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { catchInputError, type InputError } from '../../core/errors.js';
import { MAX_FILE_BYTES } from '../../core/storage/decode.js';
import { makeRecords, mergeRecords, parseRecords, type RecordBook, type Records } from '../../core/storage/records.js';
import { faultOf, parseFile, sleep } from '../io/files.js';
import { warn } from '../io/output.js';
import { setAside, writeWhole } from '../io/replace.js';
import { home } from './home.js';
import { lock, unlock } from './lock.js';

const PATIENCE_MS = 2000;
const PAUSE_MS = 5;

const path = join(home, 'records.json');
let failing = false;

/** Records that could not be written yet. They are tried again with the next change, and when the program ends. */
let unwritten: Records | undefined;
process.on('exit', () => unwritten && keepRecords(unwritten));

/** Reads the records, or returns undefined. With `makeRoom`, a damaged file is renamed, and the result is empty. */
export function loadRecords(makeRoom = false): Records | undefined {
  const report = (error: InputError): void => (makeRoom ? setAside(path, error) : warn(error.message));
  const records = existsSync(path) && catchInputError(() => parseFile(path, parseRecords), report);
  return records || (existsSync(path) ? undefined : {});
}

/** Adds to the stored records, and returns true if that worked. A lock stops two programs from writing together. */
export function keepRecords(more: Records): boolean {
  for (let waited = 0; waited < PATIENCE_MS && !lock(path); waited += PAUSE_MS) sleep(PAUSE_MS);
  const records = loadRecords(true);
  const fault = records && write(makeRecords(mergeRecords(records, more)));
  unlock(path);
  if (!records) return false;
  if (fault && !failing) warn(`Can't keep your records: ${fault} (${path}).`);
  if (!fault && failing) warn('Your records are kept after all.');
  failing = fault !== undefined;
  return !failing;
}

/** Writes the records' file, and returns the cause if that failed. */
function write(text: string): string | undefined {
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) return 'there would be too many to read again';
  return faultOf(() => {
    mkdirSync(home, { recursive: true });
    writeWhole(path, text);
  });
}

export const recordFile: RecordBook = {
  read: () => mergeRecords(loadRecords() ?? {}, unwritten ?? {}),
  merge(more) {
    const all = mergeRecords(unwritten ?? {}, more);
    unwritten = keepRecords(all) ? undefined : all;
  },
  get isBehind() {
    return unwritten !== undefined;
  },
};
