import * as v from 'valibot';
import { InputError } from '../errors.js';
import { parseJSON } from '../save.js';
import { checked, whole } from '../schema.js';
import { MEGABYTE } from './decode.js';
import { makeRecords, parseRecords, type Records } from './records.js';

const FORMAT_VERSION = 1;

/** This is near the longest text that JavaScript can hold, so every backup that could be exported can be imported. */
export const MAX_BACKUP_BYTES = 500 * MEGABYTE;

/** All of a player's data, in one file that both the terminal and the browser can read and write. */
export interface Backup {
  readonly records: Records;
  readonly saves: readonly string[];
  /** When each save was last played, in milliseconds since 1970. Older backups don't say. */
  readonly played?: readonly number[];
  /** The save of each puzzle at the moment that it was won. */
  readonly wins?: readonly string[];
  /** The drafts of the browser's board editor, the latest first. Only the editor reads them. */
  readonly drafts?: readonly string[];
  /** The history of each file that was written in the browser's Workshop. Only the browser reads them. */
  readonly work?: readonly string[];
}

const schema = v.object({
  records: v.string(),
  saves: v.array(v.string()),
  wins: v.optional(v.array(v.string())),
  work: v.optional(v.array(v.string())),
  // A fault in the next three fields is ignored, so that the games can still be imported.
  played: v.fallback(v.optional(v.array(v.pipe(v.number(), v.minValue(0)))), undefined),
  draft: v.fallback(v.optional(v.string()), undefined),
  moreDrafts: v.fallback(v.array(v.string()), []),
});

export function makeBackup({ records, saves, played, wins, work, drafts = [] }: Backup): string {
  const [draft, ...moreDrafts] = drafts;
  const contents = { records: makeRecords(records), saves, played, wins, work, draft, moreDrafts };
  return `${JSON.stringify({ underhallBackup: FORMAT_VERSION, ...contents }, null, 1)}\n`;
}

/** Looks for the `underhallBackup` field anywhere in the text, because another program may have sorted the fields. */
export function isBackup(text: string): boolean {
  return /[{,]\s*"underhallBackup"\s*:/.test(text);
}

/** Reads a backup, but does not open the saves in it. Throws `InputError`. */
export function parseBackup(text: string): Backup {
  const data = parseJSON(text);
  if (!v.is(v.object({ underhallBackup: whole(1) }), data))
    throw new InputError('this is not a whole Underhall backup.');
  if (data.underhallBackup > FORMAT_VERSION) throw new InputError('this backup is from a later release of Underhall.');
  const { records, draft, moreDrafts, ...rest } = checked(schema, data);
  return { records: parseRecords(records), drafts: draft ? [draft, ...moreDrafts] : moreDrafts, ...rest };
}

/**
 * Returns when each game in a backup was last played, but never a time after `now`. If the backup has no times, its
 * games get times in order, all earlier than `stored` (the times of the games that are already stored).
 */
export function timesPlayed({ saves, played }: Backup, stored: readonly number[], now: number): number[] {
  const oldest = stored.reduce((a, b) => Math.min(a, b), now);
  // Invented times are two seconds apart, because some file systems round file times to two seconds.
  return saves.map((_, index) => Math.max(0, Math.min(now, played?.[index] ?? oldest - 2000 * (index + 1))));
}
