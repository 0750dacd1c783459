import { describe, expect, test } from 'vitest';
import { BLANK, mob, ofType, play, rest, setOut, start } from '../../../../test/support/campaign.js';
import { Dice } from '../../../core/dice.js';
import { Campaign } from './campaign.js';
import { forecast } from './forecast.js';
import { bestOrder } from './heuristics.js';

describe('a forecast', () => {
  const ahead = (game) => forecast(game.observe(), game.data.fortunes);

  test('names the choices in hand, and is the same each time', () => {
    const game = start();
    expect(ahead(game)).toEqual({});
    play(game, 'set active 1');
    expect(Object.keys(ahead(game))).toEqual(['road 1', 'road 2', 'road 3']);
    play(game, 'quest');
    expect(Object.keys(ahead(game))).toEqual(game.legalMoves());
    expect(ahead(game)).toEqual(ahead(game));
    const last = start();
    rest(last, 10);
    play(last, 'set active 1');
    expect(Object.keys(ahead(last))).toEqual(['quest']);
  });

  test('puts a blank card near even, a good one above and a bad one below', () => {
    const game = start();
    play(game, 'set active 1', 'set active 2', 'quest');
    const offer = [BLANK, mob('Good', 10, 2, 2, null), mob('Bad', -8, -2, -2, null)];
    const [blank, good, bad] = Object.values(ahead(Campaign.open({ ...game.snapshot(), offer }))).map(({ win }) => win);
    expect([Math.abs(blank - 0.5) < 0.1, good > blank + 0.1, bad < blank - 0.1]).toEqual([true, true, true]);
  });

  test.each([1, 2, 3])('of road %i agrees with playing it', (road) => {
    const game = start();
    setOut(game, 1, 2, 3, 4);
    const TRIALS = 400;
    let [wins, falls] = [0, 0];
    for (let trial = 0; trial < TRIALS; trial++) {
      const copy = Campaign.open({ ...game.snapshot(), dice: Dice.fromSeed(`${trial}`).state });
      const events = play(copy, `road ${road}`);
      for (let view = copy.observe(); view.status !== 'camp'; view = copy.observe()) {
        const { knights, party, monsters } = view;
        const [first] = bestOrder(
          party.map((id) => knights[id - 1]),
          monsters,
        );
        events.push(...play(copy, first ? `attack ${monsters.indexOf(first) + 1}` : 'y'));
      }
      if (ofType(events, 'quest-ended')[0].victories === 3) wins++;
      falls += ofType(events, 'knight-fell').length;
    }
    const prospect = ahead(game)[`road ${road}`];
    expect(Math.abs(prospect.win - wins / TRIALS)).toBeLessThan(0.08);
    expect(Math.abs(prospect.falls - falls / TRIALS)).toBeLessThan(0.25);
  });
});
