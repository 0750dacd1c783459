import { expect, test } from 'vitest';
import { KeyRepeat } from './key-repeat.js';

test.each([
  ['macOS', 500, 83, ['fresh', 'close', 'held', 'held']],
  ['X11', 660, 40, ['fresh', 'first', 'held', 'held']],
  ['Windows at its slowest', 1000, 500, ['fresh', 'first', 'close', 'close']],
])('on %s no repeat of a held key passes for a fresh press', (_, delay, interval, presses) => {
  const repeat = new KeyRepeat();
  const times = [0, delay, delay + interval, delay + 2 * interval];
  expect(times.map((time) => repeat.classify('right', time))).toEqual(presses);
});

test('another key, or a long pause, makes a fresh press', () => {
  const repeat = new KeyRepeat();
  repeat.classify('right', 0);
  expect(repeat.classify('down', 10)).toBe('fresh');
  expect(repeat.classify('down', 3000)).toBe('fresh');
});
