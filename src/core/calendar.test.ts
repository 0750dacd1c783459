import { afterEach, expect, test, vi } from 'vitest';
import { calendarDate, dayNumber } from './calendar.js';

afterEach(() => vi.unstubAllEnvs());

test('day numbers agree with the calendar for two centuries', () => {
  const first = dayNumber('1950-01-01');
  for (let day = 0; day < 73_000; day++) {
    const date = new Date(Date.UTC(1950, 0, 1 + day)).toISOString().slice(0, 10);
    if (dayNumber(date) !== first + day) expect.fail(date);
  }
  expect(['2026-02-29', '2026-13-01', '2026-12-32', 'today'].map(dayNumber)).toEqual([NaN, NaN, NaN, NaN]);
});

test.each(['Europe/London', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Kiritimati'])(
  'in %s, a year of clock changes skips no date and repeats none',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const moments = Array.from({ length: 365 * 48 }, (_, half) => new Date(Date.UTC(2026, 0, 1, 0, 30 * half)));
    const dates = moments.map(calendarDate);
    const steps = dates.slice(1).map((date, index) => dayNumber(date) - dayNumber(dates[index]));
    expect(new Set(steps)).toEqual(new Set([0, 1]));
    const local = new Intl.DateTimeFormat('sv', { timeZone: zone });
    expect(dates).toEqual(moments.map((moment) => local.format(moment)));
  },
);
