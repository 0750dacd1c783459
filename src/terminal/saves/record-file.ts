import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.js';
import { makeRecords, mergeRecords, parseRecords, type RecordBook, type Records } from '../../core/records.js';
import { causeOf, parseFile, setAside, writeWhole } from '../files.js';
import { warn } from '../output.js';
import { home } from './home.js';

const path = join(home, 'records.json');
let failing = false;

/** Undefined if there is a file that can be neither read nor moved, and so must not be written over. */
function load(): Records | undefined {
  try {
    return existsSync(path) ? parseFile(path, parseRecords) : {};
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    setAside(path, error);
    return existsSync(path) ? undefined : {};
  }
}

/** The file is read afresh for each change, so two programs add to it instead of overwriting each other. */
export const recordFile: RecordBook = {
  read: () => load() ?? {},
  merge(more) {
    const records = load();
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
