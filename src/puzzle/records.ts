import { dayNumber } from '../core/calendar.js';
import { fingerprint } from '../core/dice.js';
import type { Records } from '../core/storage/records.js';
import type { Origin } from './origin.js';

export interface Totals {
  readonly played: number;
  readonly won: number;
  /** The number of days in a row on which the player won the daily puzzle, ending today or yesterday. */
  readonly streak: number;
  readonly longestStreak: number;
}

export function fingerprintOfBoard(rows: readonly string[]): string {
  return fingerprint(rows.join());
}

/** Returns the key under which the records hold a puzzle's best result, such as `caves level 3`. */
export function recordKey(game: string, setup: Origin): string {
  const series = setup.series ? `${game} ${setup.series}` : game;
  if (setup.level) return `${series} level ${setup.level}`;
  if (setup.daily) return `${series} daily ${setup.daily}`;
  // The key depends only on the board's rows, so its stars survive a new seed or changes to other boards.
  if (setup.set) return `${game} board ${fingerprintOfBoard(setup.set.boards[setup.set.number - 1]?.rows ?? [])}`;
  return `${game} other ${fingerprint(JSON.stringify(setup, Object.keys(setup).sort()))}`;
}

export function totalsOf(records: Records, game: string, today: string): Totals {
  const played = Object.keys(records).filter((key) => key.startsWith(`${game} `));
  const won = played.filter((key) => records[key]?.stars);
  const days = new Set(
    won.map((key) => dayNumber(key.split(' daily ')[1] ?? '')).filter((day) => day <= dayNumber(today)),
  );
  const streakEndingOn = (day: number): number => {
    let length = 0;
    while (days.has(day - length)) length++;
    return length;
  };
  const longestStreak = Math.max(0, ...[...days].filter((day) => !days.has(day + 1)).map(streakEndingOn));
  const streak = streakEndingOn(dayNumber(today)) || streakEndingOn(dayNumber(today) - 1);
  return { played: played.length, won: won.length, streak, longestStreak };
}
