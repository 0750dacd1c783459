// The calendar page works with dates in UTC, where every day is as long as the next.

import { weekOf } from '../../core/calendar.js';
import type { Series } from '../../puzzle/origin.js';
import { today } from '../ui/query.js';
import { hashOf } from '../ui/router.js';

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

const textOf = (date: Date): string => date.toISOString().slice(0, 10);
export const monthOf = (date: string): string => date.slice(0, 7);
export const spellDate = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString('en-GB', { ...parts, month: 'long', year: 'numeric', timeZone: 'UTC' });

/** Returns a link to the calendar that opens on a series of daily puzzles, at the month of `date`. */
export function calendarLink(game: string, series: Series | undefined, date: string = today()): string {
  return hashOf(`${game}/calendar`, { preset: series, month: monthOf(date) });
}

export function addDays(date: string, days: number): string {
  return textOf(new Date(Date.parse(date) + days * 86_400_000));
}

/** Returns the first day of the month that comes `months` months after the date's month. */
export function addMonths(date: string, months: number): string {
  const first = new Date(`${monthOf(date)}-01`);
  return textOf(new Date(first.setUTCMonth(first.getUTCMonth() + months)));
}

/** Returns the weeks, from Monday to Sunday, that have a day in the date's month. */
export function weeksAround(date: string): string[][] {
  const first = addMonths(date, 0);
  const monday = addDays(first, -weekOf(first).weekday);
  return Array.from({ length: 6 }, (_, week) => WEEKDAYS.map((_, day) => addDays(monday, 7 * week + day))).filter(
    (week) => week.some((day) => monthOf(day) === monthOf(date)),
  );
}
