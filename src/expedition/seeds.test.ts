// A save holds the seed and the moves, and nothing of the floors. If one of these changes, stored descents are spoilt.
import { expect, test } from 'vitest';
import { fingerprintOf } from '../core/save.js';
import { lairsOf, lordOf } from './battle/lairs.js';
import { generateFloor } from './floor/generate.js';
import { Expedition } from './index.js';
import { shapeOf } from './tunnel/passing.js';

test('seeds keep their knights, floors, lairs, tunnels and lords', () => {
  const descents = Array.from({ length: 20 }, (_, index) => {
    const { setup, book } = Expedition.start({ seed: `${index}`, lord: 1 + (index % 10) });
    const floors = [1, 2, 3, 4, 5].map((floor) => [
      generateFloor(setup.seed, floor),
      lairsOf(setup, floor, floor, book),
      shapeOf(setup.seed, floor + 1),
    ]);
    return [setup, floors, lordOf(setup, book).monsters];
  });
  expect(fingerprintOf(descents)).toBe('0k4cf8j185l3hw');
});

const WIN = `
  take 5, take 6, take 1, take 4, AS, AW, AW, AS, AW, AS, AS, AS, AE, AE, AS, AE, AE, AN, give 2 4, AE, teach 1 4, AN,
  AN, AW, AW, AW, AS, AS, AW, AW, AS, left, enter, right, leave, AE, AE, AE, AS, AW, AS, AE, give 1 2, AS, teach 2 2,
  FW, FW, FW, AS, AW, AW, AN, AW, AW, AS, AS, FE, FE, FE, FS, FE, FS, FE, FE, AN, AN, AE, AE, AS, AE, AS, AE, AS, AN,
  AW, AN, AW, AN, AW, AW, AS, AS, AS, left, enter, enter, right, leave, leave, FS, FE, AS, AS, AS, AS, MS, ME, ME, FS,
  AN, AE, AE, AE, AS, AS, give 2 1, AE, AS, teach 1 3, ME, ME, MS, AN, AN, AE, AN, AE, AN, AN, left, enter, right,
  leave, AE, AS, AW, AW, AS, AS, AW, ME, MS, MS, MS, MS, ME, AS, AE, AS, AS, AW, AE, AN, AN, AW, AW, AW, left, enter,
  enter, right, leave, leave, FE, AS, AW, AS, AS, AS, AE, AE, AE, AE, AW, AS, teach 1 2, AS, left, enter, enter,
  right, leave, leave, fight`;

test('a recorded descent ends as it did', () => {
  const game = Expedition.start({ seed: 'oak' });
  for (const move of WIN.trim().split(/,\s+/)) expect(game.play(move).ok, move).toBe(true);
  expect(game.observe()).toMatchObject({ status: 'won', xp: 17, score: 1889 });
  expect(game.observe().file.map(({ hp }) => hp)).toEqual([36, 49, 42, 50]);
});
