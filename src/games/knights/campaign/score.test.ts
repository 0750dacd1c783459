import { expect, test } from 'vitest';
import { start, wander } from '../../../../test/support/campaign.js';
import { campaignScore } from './situation.js';

const company = [
  { level: 4, fellOnDay: null },
  { level: 2, fellOnDay: 3 },
];

test.each([
  [200, 4],
  [1, 4 + 5 * 99],
  [0, 4 + 5 * (100 + 100 + 10)],
])('a lord of level 5 left with %d of 200 health scores %d', (hp, score) => {
  expect(campaignScore({ lordLevel: 5, lord: [{ hp, maxHp: 200 }], company })).toBe(score);
});

test('the score starts at 0 and never goes down', () => {
  const game = start();
  const scores = [game.observe().campaign.score];
  wander(game, 'score', () => scores.push(game.observe().campaign.score));
  expect(scores[0]).toBe(0);
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
});
