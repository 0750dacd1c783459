import { expect, test } from 'vitest';
import { recordKey, totalsOf } from './records.js';

const won = { stars: 2, moves: 20 };
const dailies = (...dates) => Object.fromEntries(dates.map((date) => [`caves daily ${date}`, won]));

test.each([
  ['2028-03-01', 3, 3],
  ['2028-03-02', 3, 3],
  ['2028-03-03', 0, 3],
  ['2028-01-01', 2, 2],
])('on %s the streak is %d', (today, streak, longestStreak) => {
  const records = {
    ...dailies('2027-12-31', '2028-01-01', '2028-02-28', '2028-02-29', '2028-03-01'),
    'caves daily 2028-02-27': { stars: 0, moves: null },
    'caves level 1': won,
    'tunnel daily 2028-03-02': won,
  };
  expect(totalsOf(records, 'caves', today)).toEqual({ played: 7, won: 6, streak, longestStreak });
});

test("a puzzle's key does not depend on the order of its fields", () => {
  expect(recordKey('caves', { seed: '1', board: ['A$'], title: undefined })).toBe(
    recordKey('caves', { board: ['A$'], seed: '1' }),
  );
  expect(recordKey('caves', { board: ['A$'] })).not.toBe(recordKey('caves', { board: ['A.$'] }));
});
