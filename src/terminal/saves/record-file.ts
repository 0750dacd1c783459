import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.js';
import { makeRecords, mergeRecords, parseRecords, type RecordBook, type Records } from '../../core/storage/records.js';
import { causeOf, parseFile, setAside, writeWhole } from '../io/files.js';
import { warn } from '../io/output.js';
import { home } from './home.js';

const path = join(home, 'records.json');
let failing = false;

/** Undefined if there is a file that can't be used, and must not be written over. */
function load(makeRoom: boolean): Records | undefined {
  try {
    return existsSync(path) ? parseFile(path, parseRecords) : {};
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (makeRoom) setAside(path, error);
    else warn(error.message);
    return existsSync(path) ? undefined : {};
  }
}

/** The file is read afresh for each change, so two programs add to it instead of overwriting each other. */
export const recordFile: RecordBook = {
  read: () => load(false) ?? {},
  merge(more) {
    const records = load(true);
    if (!records) return;
    try {
      mkdirSync(home, { recursive: true });
      writeWhole(path, makeRecords(mergeRecords(records, more)));
    } catch (error) {
      if (!failing) warn(`Can't keep your records: ${causeOf(error)} (${path}).`);
      failing = true;
    }
  },
};
