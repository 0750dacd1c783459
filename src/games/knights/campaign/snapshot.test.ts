import { describe, expect, test } from 'vitest';
import { BLANK, BUILT_IN, knight, mob, play, start, wander } from '../../../../test/support/campaign.js';
import { STRESS } from '../../../../test/support/sample.js';
import { Dice, fingerprint } from '../../../core/dice.js';
import { catchInputError } from '../../../core/errors.js';
import { CSVGameData } from '../csv/csv-game-data.js';
import { KNIGHTS } from '../definition.js';
import { Campaign } from './campaign.js';
import { forecast } from './forecast.js';

describe('a campaign', () => {
  const stored = (data) => JSON.parse(JSON.stringify(data));

  test.each(['a', 'b', 'c'])('a snapshot resumes at every moment of campaign %s, to its end', (seed) => {
    const game = start(seed);
    const dice = Dice.fromSeed(seed);
    for (let legal = game.legalMoves(); legal.length > 0; legal = game.legalMoves()) {
      const twin = KNIGHTS.open(stored(game.snapshot()));
      expect(game.observe()).toStrictEqual(stored(twin.observe()));
      const move = dice.pick(legal.filter((one) => !/^(rest|flee all|remove)/.test(one)));
      expect(play(game, move)).toEqual(play(twin, move));
    }
    expect(KNIGHTS.open(stored(game.snapshot())).observe()).toEqual(game.observe());
  });

  test('a snapshot with a field from another moment is refused, or plays to its end', () => {
    const game = start('d');
    const moments = [];
    wander(game, 'd', () => moments.push(game.snapshot()));
    const dice = Dice.fromSeed('damage');
    for (let trial = 0; trial < (STRESS ? 600 : 120); trial++) {
      const key = dice.pick([
        'status',
        'day',
        'company',
        'party',
        'offer',
        'roads',
        'road',
        'victories',
        'battle',
        'court',
      ]);
      const damaged = { ...dice.pick(moments), [key]: dice.pick(moments)[key] };
      const reopened = catchInputError(() => Campaign.open(damaged));
      if (!reopened) continue;
      if (trial % 20 === 0) forecast(reopened.observe(), reopened.data.fortunes);
      wander(reopened, 'on');
      expect(reopened.observe().status).toMatch(/won|lost/);
    }
  });

  test('a seed means one campaign for ever', () => {
    const events = [];
    wander(start('pinned'), 'pinned', (some) => events.push(...some));
    expect(fingerprint(JSON.stringify(events))).toMatchInlineSnapshot(`"1q3ahqf117bcp2"`);
  });

  const many = (make) => Array.from({ length: 50_000 }, (_, index) => make(`N${index}`, 1 + (index % 90), index % 25));
  test.each([
    ['one of everything', { knights: [knight('A', 30)], monsters: [mob('M', 20)], fortunes: [BLANK] }],
    ['a knight with 999 in everything', { knights: [knight('A', 999, 999, 999, 'D20'), knight('B', 10, 450)] }],
    ['9,999 health', { knights: [knight('A', 9999, 9999, -9999)], monsters: [mob('M', 9999, 9999, -9999)] }],
    ['a ruinous fortune', { fortunes: [mob('Doom', -9999, -9999, -9999)] }],
    ['50,000 rows', { knights: many(knight), monsters: many(mob), fortunes: many(mob) }],
  ])('%s gives a campaign that ends', (_, records) => {
    const game = start('odd', new CSVGameData({ ...BUILT_IN.records, ...records }));
    const seen = new Set();
    wander(game, 'odd', (events) => {
      expect(events.length).toBeLessThan(1000);
      const view = game.observe();
      if (seen.has(view.status)) return;
      seen.add(view.status);
      for (const { win, falls } of Object.values(forecast(view, game.data.fortunes))) expect(win + falls).not.toBeNaN();
    });
    expect(Campaign.open(stored(game.snapshot())).observe()).toStrictEqual(game.observe());
  });
});
