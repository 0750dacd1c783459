import { expect, test } from 'vitest';
import { addCavesAlong, caveUnder } from './hit-test.js';

// The board has 3 rows and 5 columns of 20 pixels. Its last column is scrolled out of view.
const SCREEN = {
  rows: 3,
  board: { x: 100, y: 50, width: 100, height: 60 },
  view: { x: 80, y: 30, width: 100, height: 200 },
};
const namesOf = (places) => places.map(({ row, column }) => `${row}${column}`).join(' ');

test('a point belongs to the cave whose top and left edges it is on or past', () => {
  expect(caveUnder(SCREEN, { x: 100, y: 50 })).toEqual({ row: 0, column: 0 });
  expect(caveUnder(SCREEN, { x: 139.9, y: 90 })).toEqual({ row: 2, column: 1 });
});

test.for([
  ['left of the board', 99, 60],
  ['above the board', 110, 49],
  ['on the bottom edge', 110, 110],
  ['on a cave that is out of view', 185, 60],
])('a point %s is on no cave', ([, x, y]) => {
  expect(caveUnder(SCREEN, { x, y })).toBeUndefined();
});

test('a fast drag crosses every cave in view, once each', () => {
  expect(namesOf(addCavesAlong([], SCREEN, { x: 0, y: 75 }, { x: 500, y: 75 }))).toBe('10 11 12 13');
});

test('a tap gives one cave, and a drag that goes on does not repeat it', () => {
  const start = { x: 110, y: 60 };
  const tapped = addCavesAlong([], SCREEN, start, start);
  expect(namesOf(addCavesAlong(tapped, SCREEN, start, { x: 110, y: 100 }))).toBe('00 10 20');
  expect(namesOf(tapped)).toBe('00');
});
