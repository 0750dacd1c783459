import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.js';
import { MAX_FILE_BYTES } from '../../core/storage/decode.js';
import { makeRecords, mergeRecords, parseRecords, type RecordBook, type Records } from '../../core/storage/records.js';
import { causeOf, parseFile, sleep } from '../io/files.js';
import { warn } from '../io/output.js';
import { setAside, writeWhole } from '../io/replace.js';
import { home } from './home.js';
import { lock, unlock } from './lock.js';

const PATIENCE_MS = 2000;
const PAUSE_MS = 5;

const path = join(home, 'records.json');
let failing = false;

/** What could not be written yet. It goes with the next change, and is tried once more at the end. */
let unwritten: Records | undefined;
process.on('exit', () => unwritten && keepRecords(unwritten));

/** Undefined if there is a file that can't be used, and must not be written over. */
export function loadRecords(makeRoom = false): Records | undefined {
  try {
    return existsSync(path) ? parseFile(path, parseRecords) : {};
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (makeRoom) setAside(path, error);
    else warn(error.message);
    return existsSync(path) ? undefined : {};
  }
}

/** Adds to the stored records, and says whether it could. Two programs take turns, so neither undoes the other's work. */
export function keepRecords(more: Records): boolean {
  for (let waited = 0; waited < PATIENCE_MS && !lock(path); waited += PAUSE_MS) sleep(PAUSE_MS);
  try {
    return addToFile(more);
  } finally {
    unlock(path);
  }
}

function addToFile(more: Records): boolean {
  const records = loadRecords(true);
  if (!records) return false;
  const fault = write(makeRecords(mergeRecords(records, more)));
  if (fault && !failing) warn(`Can't keep your records: ${fault} (${path}).`);
  if (!fault && failing) warn('Your records are kept after all.');
  failing = fault !== undefined;
  return !failing;
}

/** Returns what went wrong, if anything. */
function write(text: string): string | undefined {
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) return 'there would be too many to read again';
  try {
    mkdirSync(home, { recursive: true });
    writeWhole(path, text);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

export const recordFile: RecordBook = {
  read: () => mergeRecords(loadRecords() ?? {}, unwritten ?? {}),
  merge(more) {
    const all = mergeRecords(unwritten ?? {}, more);
    unwritten = keepRecords(all) ? undefined : all;
  },
};
