import { expect, test } from 'vitest';
import { BLANK, knight, mob, play, rest, setOut, start, wander } from '../../../../test/support/campaign.js';
import { CSVGameData } from '../csv/csv-game-data.js';
import { Campaign } from './campaign.js';
import { stopsOf } from './situation.js';

test('a battle never stops after a round without a reason', () => {
  const seen = new Set();
  for (const seed of ['1', '2', '3']) {
    const game = start(seed);
    wander(game, seed, (events) => {
      const state = game.observe();
      const stops = stopsOf(events, state);
      if (state.status !== 'battle') expect(stops).toEqual([]);
      else if (events.some(({ type }) => type === 'attack')) expect(stops).not.toEqual([]);
      for (const { reason } of stops) seen.add(reason);
    });
  }
  expect(seen).toEqual(new Set(['first-round', 'monster-fell', 'knight-fell', 'danger']));
});

test('a hundred rounds are a reason', () => {
  const records = { knights: [knight('Kay', 9999)], monsters: [mob('Newt', 9)], fortunes: [BLANK] };
  const first = start('1', new CSVGameData(records));
  rest(first, 10);
  const saved = first.snapshot();
  const game = Campaign.open({ ...saved, court: saved.court.map((each) => ({ ...each, hp: 9999, maxHp: 9999 })) });
  setOut(game, 1);
  expect(stopsOf(play(game, 'fight'), game.observe())).toEqual([{ reason: 'long-battle' }]);
});
