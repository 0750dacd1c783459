import * as v from 'valibot';
import { dayNumber } from '../calendar.js';
import { fingerprint } from '../dice.js';
import { InputError } from '../errors.js';
import type { Origin } from '../origin.js';
import { parseJSON } from '../save.js';
import { checked, whole } from '../schema.js';

const FORMAT_VERSION = 1;

/** The best that the player has done at one puzzle. With no stars he has played it, but not won. */
export interface Best {
  readonly stars: number;
  readonly moves: number | null;
  /** A figure that only goes up: the best score of a descent, won or lost, or XP that a knight has won. */
  readonly score?: number;
}

/**
 * A best for each puzzle played, under keys such as `caves level 3`. Every total is derived, so two sets of records
 * can be merged any number of times with nothing counted twice.
 */
export type Records = Readonly<Record<string, Best>>;

/** Where a front end keeps the records. */
export interface RecordBook {
  read(): Records;
  merge(more: Records): void;
}

export interface Totals {
  readonly played: number;
  readonly won: number;
  /** Days in a row on which a daily of any series was won, up to today or, while today's is still open, yesterday. */
  readonly streak: number;
  readonly longestStreak: number;
}

const schema = v.object({
  bests: v.record(
    v.string(),
    v.object({ stars: whole(0, 3), moves: v.nullable(whole(0)), score: v.optional(whole(0)) }),
  ),
});

export function fingerprintOfBoard(rows: readonly string[]): string {
  return fingerprint(rows.join());
}

export function recordKey(game: string, setup: Origin): string {
  const series = setup.series ? `${game} ${setup.series}` : game;
  if (setup.level) return `${series} level ${setup.level}`;
  if (setup.daily) return `${series} daily ${setup.daily}`;
  // A set's board keeps its stars whatever the seed, and however the rest of its file changes.
  if (setup.set) return `${game} board ${fingerprintOfBoard(setup.set.boards[setup.set.number - 1]?.rows ?? [])}`;
  return `${game} other ${fingerprint(JSON.stringify(setup, Object.keys(setup).sort()))}`;
}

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

export function totalsOf(records: Records, game: string, today: string): Totals {
  const played = Object.keys(records).filter((key) => key.startsWith(`${game} `));
  const won = played.filter((key) => records[key]?.stars);
  const days = new Set(
    won.map((key) => dayNumber(key.split(' daily ')[1] ?? '')).filter((day) => day <= dayNumber(today)),
  );
  const runTo = (day: number): number => {
    let length = 0;
    while (days.has(day - length)) length++;
    return length;
  };
  const longestStreak = Math.max(0, ...[...days].filter((day) => !days.has(day + 1)).map(runTo));
  return {
    played: played.length,
    won: won.length,
    streak: runTo(dayNumber(today)) || runTo(dayNumber(today) - 1),
    longestStreak,
  };
}

export function makeRecords(bests: Records): string {
  return `${JSON.stringify({ underhallRecords: FORMAT_VERSION, bests })}\n`;
}

/** Throws `InputError`. */
export function parseRecords(text: string): Records {
  const data = parseJSON(text);
  if (!v.is(v.object({ underhallRecords: whole(1) }), data)) throw new InputError('the records are damaged.');
  if (data.underhallRecords > FORMAT_VERSION)
    throw new InputError('the records are from a later release of Underhall.');
  return checked(schema, data).bests;
}
