import { describe, expect, test } from 'vitest';
import { BLANK, BUILT_IN, knight, mob, ofType, play, rest, setOut, start } from '../../../../test/support/campaign.js';
import { quickSample } from '../../../../test/support/sample.js';
import { Dice } from '../../../core/dice.js';
import { CSVGameData } from '../csv/csv-game-data.js';
import { might } from '../model/damage.js';
import { cardOf } from '../model/fortune.js';
import { partyOf } from '../model/rules.js';
import { Campaign } from './campaign.js';
import { forecast } from './forecast.js';
import { bestOrder, withFortune } from './heuristics.js';
import { mayFlee } from './situation.js';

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

  test('leaves the game and its dice as they were', () => {
    const [asked, unasked] = [start(), start()];
    for (const move of ['set active 1', 'quest', 'take 1', 'road 1', 'fight']) {
      ahead(asked);
      expect(play(asked, move)).toEqual(play(unasked, move));
    }
    expect(asked.snapshot()).toEqual(unasked.snapshot());
  });

  test('counts a lone knight with a card as fallen just when he loses', () => {
    const game = start();
    play(game, 'set active 1', 'quest');
    const prospects = Object.values(ahead(game));
    expect(prospects).toHaveLength(3);
    for (const { win, falls } of prospects) expect(falls).toBeCloseTo(1 - win);
  });

  test('tells a road battle by battle, up to the odds of all of it', () => {
    const game = start();
    setOut(game, 1, 2, 3, 4);
    const { win, falls, battles } = ahead(game)['road 3'];
    expect(battles).toHaveLength(3);
    expect(battles[2]).toEqual({ win, falls });
    expect(battles[1].win).toBeGreaterThan(win);
    expect(battles[1].falls).toBeLessThan(falls);
    play(game, 'road 3');
    const first = ahead(game)[`attack ${game.observe().campaign.target}`];
    expect(first.battles).toBeUndefined();
    expect(battles[0].win).toBeCloseTo(first.win, 1);
  });

  function chancesOf(offer, knights = BUILT_IN.records.knights.slice(0, 2), seed = 'test') {
    const game = start(seed, new CSVGameData({ ...BUILT_IN.records, knights }));
    play(game, ...knights.map((_, index) => `set active ${index + 1}`), 'quest');
    return Object.values(ahead(Campaign.open({ ...game.snapshot(), offer }))).map(({ win }) => win);
  }

  test('puts a blank card at even, a good one above and a bad one below', () => {
    const [blank, good, bad] = chancesOf([BLANK, mob('Good', 10, 2, 2, null), mob('Bad', -8, -2, -2, null)]);
    expect(blank).toBe(0.5);
    expect(good).toBeGreaterThan(0.6);
    expect(bad).toBeLessThan(0.4);
  });

  test.each([
    ['a giant', [knight('Giant', 1200, 500, 500, 'D12')]],
    ['a squire and a giant', [knight('Squire', 30, 14, 1, 'D8'), knight('Giant', 1200, 500, 500, 'D12')]],
    ['four at the limits', Array(4).fill(knight('Titan', 9999, 9999, 9999, 'D20'))],
    ['a weakling', [knight('Page', 1, -20, -20, 'D4')]],
  ])('puts each card on the right side of even for %s', (_, knights) => {
    for (const seed of ['1', '2', '3']) {
      const offer = [BLANK, mob('Fever', -8, 0, 0, null), mob('Feast', 8, 0, 0, null), BLANK];
      const [blank, fever, feast] = chancesOf(offer, knights, seed);
      expect(blank).toBe(0.5);
      expect(fever).toBeLessThanOrEqual(0.5);
      expect(feast).toBeGreaterThanOrEqual(0.5);
    }
  });

  test('tells a great card from a trifle for a knight who outlasts any real battle', () => {
    const offer = [mob('Axe', 0, 0, 0, 'D20'), mob('Twig', 0, 0, 0, 'D4'), mob('Fever', -8, 0, 0, null)];
    const [axe, twig, fever] = chancesOf(offer, [knight('Giant', 5000, 500, 500, 'D12')]);
    expect(axe).toBeGreaterThan(0.8);
    expect(twig).toBeLessThan(0.1);
    expect(fever).toBeGreaterThan(0.4);
  });

  /** Plays `move` many times with other dice, and then `next` until `result` says who won. */
  function expectRealPlayToAgree(game, move, result, next = attackInBestOrder) {
    const TRIALS = 400;
    let [wins, falls] = [0, 0];
    for (let trial = 0; trial < TRIALS; trial++) {
      const copy = Campaign.open({ ...game.snapshot(), dice: Dice.fromSeed(`${trial}`).state });
      const events = play(copy, move);
      while (result(events) === undefined) events.push(...play(copy, next(copy.observe())));
      if (result(events)) wins++;
      falls += ofType(events, 'knight-fell').length;
    }
    const prospect = ahead(game)[move];
    expect(Math.abs(prospect.win - wins / TRIALS), `the chance to win after ${move}`).toBeLessThan(0.08);
    expect(Math.abs(prospect.falls - falls / TRIALS), `the falls after ${move}`).toBeLessThan(0.25);
  }

  const endOf = (type, won) => (events) => ofType(events, type).map(won)[0];
  const roadWon = endOf('quest-ended', ({ victories }) => victories === 3);
  const battleWon = endOf('battle-ended', ({ result }) => result === 'victory');
  const campaignWon = endOf('campaign-ended', ({ won }) => won);

  function attackInBestOrder(view) {
    const [first] = bestOrder(partyOf(view), view.monsters);
    return first ? `attack ${view.monsters.indexOf(first) + 1}` : 'y';
  }

  test.each(quickSample([1, 2, 3], 3))('of road %i agrees with playing it', (road) => {
    const game = start();
    setOut(game, 1, 2, 3, 4);
    expectRealPlayToAgree(game, `road ${road}`, roadWon);
  });

  /** A close battle, in which it matters who is attacked first and who stays. */
  function closeBattle() {
    const game = start();
    setOut(game, 1, 2, 3, 4);
    play(game, `road ${game.observe().campaign.roads.findIndex(mayFlee) + 1}`);
    const monsters = [mob('Brute', 90, 10, 6, 'D12'), mob('Wall', 90, 10, 0, 'D4'), mob('Imp', 70, 10, 4, 'D8')];
    const battle = { monsters: monsters.map((monster) => ({ ...monster, hp: monster.maxHp })), rounds: 0, aim: 0 };
    return Campaign.open({ ...game.snapshot(), battle });
  }

  test.each(quickSample([1, 2, 3], 3))('of attacking monster %i first agrees with playing it', (target) => {
    const move = `attack ${target}`;
    const next = (view) => (view.monsters[target - 1].hp > 0 ? move : attackInBestOrder(view));
    expectRealPlayToAgree(closeBattle(), move, battleWon, next);
  });

  test.each(quickSample([1, 2, 3, 4], 4))('of the flight of knight %i agrees with playing on without him', (id) => {
    expectRealPlayToAgree(closeBattle(), `flee ${id}`, battleWon);
  });

  test('of facing the lord agrees with sending in the whole company, strongest first', () => {
    const game = start('test', BUILT_IN, 1);
    rest(game, 10);
    play(game, 'set active 1', 'set active 2', 'set active 3', 'set active 4');
    const court = game.observe().campaign.lord;
    const strongest = (knights) => knights.toSorted((a, b) => might(b, court) - might(a, court))[0];
    const next = (view) => {
      const { offer, chooser } = view.campaign;
      if (view.status === 'battle') return attackInBestOrder(view);
      if (view.status === 'fortune') {
        const holders = offer.map((card) => withFortune(view.knights[chooser - 1], cardOf(card)));
        return `take ${holders.indexOf(strongest(holders)) + 1}`;
      }
      const recruit = strongest(view.knights.filter(({ id, hp }) => hp > 0 && !view.party.includes(id)));
      return recruit && view.party.length < 4 ? `set active ${recruit.id}` : 'quest';
    };
    expectRealPlayToAgree(game, 'quest', campaignWon, next);
  });
});
