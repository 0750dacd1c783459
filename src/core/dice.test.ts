import { expect, test } from 'vitest';
import { Dice } from './dice.js';

const rolls = (dice, count = 8) => Array.from({ length: count }, () => dice.between(1, 20));

test('a seed keeps its rolls', () => {
  expect(rolls(Dice.fromSeed('1'))).toMatchInlineSnapshot(`
    [
      12,
      19,
      10,
      9,
      2,
      11,
      2,
      13,
    ]
  `);
});

test('streams of one seed differ, and the two spellings of é do not', () => {
  expect(rolls(Dice.fromSeed('1', 'other'))).not.toEqual(rolls(Dice.fromSeed('1')));
  expect(rolls(Dice.fromSeed('e\u0301'))).toEqual(rolls(Dice.fromSeed('\u00e9')));
});

test('a stored state rolls on as the dice would have', () => {
  const dice = Dice.fromSeed('x');
  rolls(dice);
  expect(rolls(new Dice(JSON.parse(JSON.stringify(dice.state))))).toEqual(rolls(dice));
});

test('the first rolls of neighbouring seeds are spread evenly', () => {
  const counts = [0, 0, 0, 0];
  for (let seed = 0; seed < 4000; seed++) counts[Dice.fromSeed(String(seed)).between(0, 3)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(110);
});
