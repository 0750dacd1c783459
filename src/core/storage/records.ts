import * as v from 'valibot';
import { InputError } from '../errors.js';
import { parseJSON } from '../save.js';
import { checked, whole } from '../schema.js';

const FORMAT_VERSION = 1;

/** The player's best result at one puzzle or game. Zero stars means that it was played but not won. */
export interface Best {
  readonly stars: number;
  readonly moves: number | null;
  /** A number that only goes up, such as a best score. A merge keeps the higher of two scores. */
  readonly score?: number;
}

/**
 * The player's best results, under keys that each game chooses. No totals are stored, so two sets of records can be
 * merged any number of times, and nothing is counted twice.
 */
export type Records = Readonly<Record<string, Best>>;

export interface RecordBook {
  read(): Records;
  merge(more: Records): void;
  /** True while some merged records are only in memory, because they could not be written. */
  readonly isBehind?: boolean;
}

const schema = v.object({
  bests: v.record(
    v.string(),
    v.object({ stars: whole(0, 3), moves: v.nullable(whole(0)), score: v.optional(whole(0)) }),
  ),
});

export function mergeRecords(records: Records, more: Records): Records {
  const merged = { ...records };
  for (const [key, { stars, moves, score }] of Object.entries(more)) {
    const old = records[key];
    const fewest = Math.min(moves ?? Infinity, old?.moves ?? Infinity);
    const highest = Math.max(score ?? -1, old?.score ?? -1);
    merged[key] = {
      stars: Math.max(stars, old?.stars ?? 0),
      moves: fewest < Infinity ? fewest : null,
      ...(highest >= 0 && { score: highest }),
    };
  }
  return merged;
}

export function makeRecords(bests: Records): string {
  return `${JSON.stringify({ underhallRecords: FORMAT_VERSION, bests })}\n`;
}

export function parseRecords(text: string): Records {
  const data = parseJSON(text);
  if (!v.is(v.object({ underhallRecords: whole(1) }), data)) throw new InputError('the records are damaged.');
  if (data.underhallRecords > FORMAT_VERSION)
    throw new InputError('the records are from a later release of Underhall.');
  return checked(schema, data).bests;
}
