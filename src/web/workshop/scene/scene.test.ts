import { expect, test } from 'vitest';
import { differing, factsOf, sentencesOf } from './facts.js';

const told = (own, other) => sentencesOf(differing(factsOf(own), factsOf(other)));
const at = (column) => ({ row: 0, column });

test('only what differs in a cave is put into words', () => {
  const should = { game: 'caves', terrain: ['.*'], team: [{ letter: 'M', at: at(1) }], occupied: [at(1)], marked: [] };
  const yours = { ...should, team: [{ letter: 'M', at: null }], occupied: [at(0), at(1)], marked: [at(0)] };
  expect(told(should, should)).toEqual([]);
  expect(told(yours, should)).toEqual(['Miner: lost.', 'Row 0, column 0: occupied, marked.']);
  expect(told(should, yours)).toEqual(['Miner: in row 0, column 1.', 'Row 0, column 0: vacant, unmarked.']);
});

test('fighters with one name are told apart, and a missing fighter is named', () => {
  const rat = { name: 'Rat', hp: 5, maxHP: 5 };
  const should = { game: 'knights', knights: [], monsters: [rat, { ...rat, hp: 2 }] };
  const yours = { ...should, knights: [{ name: 'Kay', hp: 0, maxHP: 9, xp: 1 }], monsters: [rat, rat] };
  expect(told(should, yours)).toEqual(['Rat 2: health 2/5.', 'Kay: absent.']);
  expect(told(yours, should)).toEqual(['Kay: health 0/9, 1 XP.', 'Rat 2: health 5/5.']);
});
