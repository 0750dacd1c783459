import * as v from 'valibot';
import { InputError } from '../errors.js';
import { parseJSON } from '../save.js';
import { checked, whole } from '../schema.js';
import { MEGABYTE } from './decode.js';
import { makeRecords, parseRecords, type Records } from './records.js';

const FORMAT_VERSION = 1;

/** Near the longest text that a JavaScript engine can hold, so whatever could be exported can be imported. */
export const MAX_BACKUP_BYTES = 500 * MEGABYTE;

/** All that a player has, in one file that both front ends read and write. */
export interface Backup {
  readonly records: Records;
  /** The text of each save. */
  readonly saves: readonly string[];
}

export function makeBackup({ records, saves }: Backup): string {
  return `${JSON.stringify({ underhallBackup: FORMAT_VERSION, records: makeRecords(records), saves }, null, 1)}\n`;
}

export function isBackup(text: string): boolean {
  return /^\s*{\s*"underhallBackup"/.test(text);
}

/** Throws `InputError`. The saves are not opened. */
export function parseBackup(text: string): Backup {
  const data = parseJSON(text);
  if (!v.is(v.object({ underhallBackup: whole(1) }), data))
    throw new InputError('this is not a whole Underhall backup.');
  if (data.underhallBackup > FORMAT_VERSION) throw new InputError('this backup is from a later release of Underhall.');
  const { records, saves } = checked(v.object({ records: v.string(), saves: v.array(v.string()) }), data);
  return { records: parseRecords(records), saves };
}
