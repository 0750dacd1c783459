import { expect, test } from 'vitest';
import { beside } from '../../../games/caves/rules/directions.js';
import { clusterOf, groupsOf, outlineOf } from '../terrain/shapes.js';
import { arrowsOf } from './legs.js';
import { followThings } from './things.js';

const at = (row, column) => ({ row, column });

function walk(member, start, directions) {
  let to = start;
  return [...directions].map((direction) => {
    const from = to;
    to = beside(from, direction);
    return { member, direction, from, to };
  });
}

test('a walk round a corner is one arrow through the middles of its caves', () => {
  expect(arrowsOf(walk('A', at(0, 0), 'EES'))).toEqual([
    { member: 'A', start: [8, 5], turns: [[25, 5]], tip: [25, 12.5], angle: 90 },
  ]);
});

test('a member who turns back gets a second arrow beside the first', () => {
  const [out, back] = arrowsOf(walk('M', at(0, 0), 'EW'));
  expect([out.start[1], back.start[1], back.angle]).toEqual([5, 2, 180]);
});

test('arrows stop when the lanes run out, and after the fourth', () => {
  expect(arrowsOf(walk('M', at(0, 0), 'EWEW'))).toHaveLength(3);
  const steps = [...'AMFAM'].flatMap((member, row) => walk(member, at(row, 0), 'E'));
  expect(arrowsOf(steps).map(({ member }) => member)).toEqual([...'AMFA']);
});

test('a pushed boulder keeps its identity, and a sunk one takes no other with it', () => {
  const first = followThings([], [at(0, 1), at(1, 1)]);
  const pushed = followThings(first, [at(1, 1), at(2, 1)]);
  expect(pushed).toEqual([{ id: first[0].id, at: at(2, 1) }, first[1]]);
  expect(followThings(pushed, [at(1, 1)])).toEqual([first[1]]);
});

test('caves that touch only at a corner are in different groups', () => {
  expect(groupsOf([at(0, 0), at(1, 1), at(1, 2)])).toEqual([[at(0, 0)], [at(1, 1), at(1, 2)]]);
});

test('a ring of caves has an outer edge and an inner edge', () => {
  const square = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => at(row, column)));
  const edging = { N: 0, E: 0, S: 0, W: 0, corner: 1, roughness: 0 };
  expect(outlineOf(clusterOf(square), edging).match(/M/g)).toHaveLength(1);
  expect(outlineOf(clusterOf(square.toSpliced(4, 1)), edging).match(/M/g)).toHaveLength(2);
});
