import { expect, test } from 'vitest';
import { isBackup, makeBackup, parseBackup } from './backup.js';
import { makeRecords, mergeRecords, parseRecords } from './records.js';

const won = { stars: 2, moves: 20 };
const dailies = (...dates) => Object.fromEntries(dates.map((date) => [`caves daily ${date}`, won]));

test('merging keeps the most stars and the fewest moves, and counts nothing twice', () => {
  const mine = { a: { stars: 3, moves: 30 }, b: { stars: 0, moves: null } };
  const merged = mergeRecords(mine, { a: won, b: won, c: { stars: 0, moves: null } });
  expect(merged).toEqual({ a: { stars: 3, moves: 20 }, b: won, c: { stars: 0, moves: null } });
  expect(mergeRecords(merged, mine)).toEqual(merged);
});

test('records and backups read back, and refuse damage and later formats', () => {
  const backup = { records: dailies('2026-12-25'), saves: ['one\n'], wins: ['two\n'], drafts: [] };
  expect(parseBackup(makeBackup(backup))).toEqual(backup);
  expect(isBackup(makeBackup(backup))).toBe(true);
  expect(isBackup('{"saves":[],"underhallBackup":1}')).toBe(true);
  expect(isBackup(JSON.stringify({ underhall: 1, title: '{"underhallBackup":1}' }))).toBe(false);
  expect(isBackup('{"underhall":1}')).toBe(false);
  expect(() => parseBackup(makeBackup(backup).slice(0, 50))).toThrow('not a whole');
  expect(() => parseBackup('{"underhallBackup":2}')).toThrow('later release');
  expect(() => parseRecords('{"underhallRecords":2}')).toThrow('later release');
  expect(() => parseRecords('oops')).toThrow('damaged');
  expect(() => parseRecords(makeRecords({ a: { stars: 4, moves: 1 } }))).toThrow('bests.a.stars');
});
