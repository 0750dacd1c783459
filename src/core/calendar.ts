// A date is text, such as 2026-12-25, on the player's own calendar. No sum here involves hours, so a change of
// clocks can neither skip a day nor repeat one.

/** What a front end's `Date` has. */
interface LocalTime {
  getFullYear(): number;
  getMonth(): number;
  getDate(): number;
}

export function calendarDate(now: LocalTime): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

/** Numbers the days, so that consecutive ones differ by 1. It is NaN for text that is no date. */
export function dayNumber(date: string): number {
  const [year = 0, month = 0, day = 0] = /^\d{4}-\d\d-\d\d$/.test(date) ? date.split('-').map(Number) : [];
  const exists =
    month >= 1 && month <= 12 && day >= 1 && day <= firstOfMonth(year, month + 1) - firstOfMonth(year, month);
  return exists ? firstOfMonth(year, month) + day : Number.NaN;
}

/** Counts weeks from Monday to Sunday. `weekday` is 0 for a Monday. */
export function weekOf(date: string): { readonly week: number; readonly weekday: number } {
  const days = dayNumber(date) - dayNumber('0001-01-01');
  const week = Math.floor(days / 7);
  return { week, weekday: days - 7 * week };
}

/** Years are counted from March, which puts the leap day last. */
function firstOfMonth(year: number, month: number): number {
  const [years, months] = month > 2 ? [year, month - 3] : [year - 1, month + 9];
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * months + 2) / 5);
}
