// A date is text, such as 2026-12-25, on the player's own calendar. Days are counted in UTC, which has no summer time,
// so a change of the clocks can neither skip a day nor repeat one.

const MS_IN_A_DAY = 24 * 60 * 60 * 1000;

// biome-ignore lint/style/noRestrictedGlobals: The front end reads the clock, and passes the result in.
export function calendarDate(now: Date): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

/** Returns the number of days from 1970-01-01 to a date, or NaN if the text is not a real date. */
export function dayNumber(date: string): number {
  // biome-ignore lint/style/noRestrictedGlobals: This converts the given date, and does not read the clock.
  const midnight = new Date(`${date}T00:00Z`);
  // JavaScript would read February 30 as a day in March, so check that the day of the month has not changed.
  const exists = /^\d{4}-\d\d-\d\d$/.test(date) && midnight.getUTCDate() === Number(date.slice(-2));
  return exists ? midnight.getTime() / MS_IN_A_DAY : Number.NaN;
}

/** Returns the number of a date's week, and its day in that week, from 0 for Monday to 6 for Sunday. */
export function weekOf(date: string): { readonly week: number; readonly weekday: number } {
  const days = dayNumber(date) - dayNumber('0001-01-01');
  const week = Math.floor(days / 7);
  return { week, weekday: days - 7 * week };
}
