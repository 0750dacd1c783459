import { expect, test } from 'vitest';
import { Query, today } from './query.js';

const query = (text) => new Query(new URLSearchParams(text));

test('good values are read, whatever their spaces and capitals', () => {
  const link = query('level=+7&hidden&shown=false&rules=Classic&preset=DEEP&daily=2028-02-29');
  expect(link.number('level')).toBe(7);
  expect(['hidden', 'shown', 'absent'].map((name) => link.flag(name))).toEqual([true, false, false]);
  expect(link.choice('rules', ['campaign', 'classic'])).toBe('classic');
  expect(link.series()).toBe('deep');
  expect(link.daily()).toBe('2028-02-29');
});

test("a daily with no date is today's", () => {
  expect(['daily', 'daily=1', ''].map((text) => query(text).daily())).toEqual([today(), today(), undefined]);
});

test('a parameter that another site added sets no game up', () => {
  expect(query('from=chat').hasAny(['seed', 'level'])).toBe(false);
  expect(query('from=chat&seed=').hasAny(['seed', 'level'])).toBe(true);
});

test('a bad value is refused, with its name and the form that it should have', () => {
  expect(() => query('level=-1').number('level')).toThrow('level must be a whole number, not "-1"');
  expect(() => query('hidden=constructor').flag('hidden')).toThrow('hidden must be 1 or 0');
  expect(() => query('daily=2027-02-29').daily()).toThrow('daily must be a date');
  expect(() => query('rules=x').choice('rules', ['campaign', 'classic'])).toThrow('must be campaign or classic');
});
