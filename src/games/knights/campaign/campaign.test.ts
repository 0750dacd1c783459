import { describe, expect, test } from 'vitest';
import {
  BLANK,
  BUILT_IN,
  knight,
  mob,
  ofType,
  play,
  rest,
  setOut,
  start,
  wander,
} from '../../../../test/support/campaign.js';
import { InputError } from '../../../core/errors.js';
import { CSVGameData } from '../csv/csv-game-data.js';
import { Campaign } from './campaign.js';
import { THREATS } from './roads.js';
import { inDanger } from './situation.js';
import { ReferenceParty } from './threat.js';

const RAT = mob('Rat', 1, 0);

const fightOut = (game) => {
  const events = [];
  while (game.observe().status === 'battle') events.push(...play(game, 'fight'));
  return events;
};

/** Three knights of 30 health, and roads of level 3 on which every battle is `group`. */
function staged({ group = [RAT], kind = 'plain', hp = 30 } = {}) {
  const knights = ['A', 'B', 'C'].map((name) => knight(name, 30));
  const { setup } = start('staged', new CSVGameData({ knights, monsters: [RAT], fortunes: [BLANK] }));
  return Campaign.open({
    ...setup,
    company: setup.company.map((condition) => ({ ...condition, hp })),
    roads: setup.roads.map((road) => ({ ...road, kind, level: 3, battles: [group, group, group] })),
  });
}

function onRoad(options) {
  const game = staged(options);
  setOut(game, 1, 2);
  play(game, 'road 1');
  return game;
}

describe('the company', () => {
  test('is twelve of the roster, in its order, without XP, and the roster is left alone', () => {
    const data = CSVGameData.parse();
    data.knights[0].addXp(50);
    data.setActive(data.knights[1]);
    const look = () => [data.knights.map((one) => one.observe()), data.records, data.activeKnights.length];
    const before = look();
    const game = start('test', data);
    const { knights, party } = game.observe();
    const places = knights.map(({ name }) => data.findKnight(name).id);
    expect(knights.map(({ id, xp }) => [id, xp])).toEqual(Array.from({ length: 12 }, (_, index) => [index + 1, 0]));
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect(party).toEqual([]);
    wander(game, 'a');
    expect(look()).toEqual(before);
  });

  test.each([0, 11, 2.5, Number.NaN])('will not meet a lord of level %s', (lord) => {
    expect(() => start('test', BUILT_IN, lord)).toThrow(InputError);
  });

  test('heals a third a day in camp, and not by leaving the party', () => {
    const game = staged({ hp: 5 });
    play(game, 'set active 1', 'remove 1');
    expect(game.observe().knights[0].hp).toBe(5);
    expect(rest(game, 1)).toEqual([{ type: 'day', day: 2 }]);
    expect(game.observe().knights[0].hp).toBe(15);
  });
});

describe('a day', () => {
  test('shows three roads of different levels and kinds, whose battles have the stated threats', () => {
    const game = start();
    const yardstick = new ReferenceParty(game.data.records);
    for (let day = 1; day <= 10; day++, rest(game, 1)) {
      const { roads } = game.observe().campaign;
      for (const key of ['level', 'kind']) expect(new Set(roads.map((road) => road[key])).size).toBe(3);
      for (const { level, battles } of roads) {
        expect(level).toBeLessThanOrEqual(day + 2);
        expect(battles.map((group) => yardstick.threat(group, level))).toEqual(
          THREATS.map((t) => expect.closeTo(t, 1)),
        );
      }
    }
  });

  test('deals two spare fortunes, which the knights take in turn', () => {
    const game = start();
    play(game, 'set active 5', 'set active 2', 'quest');
    const { offer, chooser } = game.observe().campaign;
    expect(offer.length).toBe(4);
    expect(chooser).toBe(5);
    expect(play(game, 'take 3')).toEqual([{ type: 'fortune', knight: 5, fortune: offer[2] }]);
    expect(game.observe().campaign).toMatchObject({ offer: offer.toSpliced(2, 1), chooser: 2 });
  });

  test.each([
    ['plain', 27, 5],
    ['rich', 54, 7],
    ['narrow', 54, 7],
  ])('the whole of a %s road gives %i XP, and level %i', (kind, xp, level) => {
    const game = onRoad({ kind, hp: 20 });
    const events = play(game, 'fight', 'y', 'fight', 'y', 'fight');
    expect(events).toContainEqual({ type: 'levelled', knight: 1, level });
    const { knights, party, campaign } = game.observe();
    const gain = 3 * (level - 1);
    expect(knights[0]).toMatchObject({ xp, hitModifier: level - 1, maxHp: 30 + gain, hp: 20 + gain, fortune: null });
    expect(party).toEqual([]);
    expect(campaign.day).toBe(2);
    expect(knights[2].xp).toBe(0);
  });

  test('a party that turns back keeps its haul, and rests', () => {
    const game = onRoad({ hp: 5 });
    play(game, 'fight', 'n');
    expect(game.observe().knights[0]).toMatchObject({ xp: 3, hp: 15 });
  });

  test('a spring heals a fifth after a victory', () => {
    const game = onRoad({ kind: 'spring', hp: 5 });
    play(game, 'fight');
    expect(game.observe().knights[0].hp).toBe(11);
  });

  test('one who flees keeps half the haul, and gets no rest', () => {
    const game = onRoad({ hp: 5 });
    expect(play(game, 'fight', 'y', 'flee 1').at(-1)).toEqual({ type: 'fled', knight: 1, xp: 1 });
    expect(game.observe()).toMatchObject({ status: 'battle', party: [2] });
    play(game, 'flee all');
    expect(game.observe().knights.map(({ hp }) => hp)).toEqual([5, 5, 15]);
  });

  test('nobody flees a narrow road', () => {
    const game = onRoad({ kind: 'narrow' });
    expect(game.play('flee 1').code).toBe('no-escape');
    expect(game.play('flee all').code).toBe('no-escape');
  });
});

describe('a battle', () => {
  test('is hit on 18 or more whatever the armor, and gives no XP', () => {
    const game = onRoad({ group: [mob('Wall', 20, 999, -999)] });
    const events = fightOut(game);
    for (const { roll, damage } of ofType(events, 'attack')) expect(damage > 0).toBe(roll >= 18);
    expect(ofType(events, 'monster-fell')).toMatchObject([{ rewarded: [] }]);
  });

  test('sets everyone on the named monster, and waits when it falls', () => {
    const game = onRoad({ group: Array(3).fill(mob('Moth', 20, 0, -99)) });
    const events = play(game, 'attack 2');
    const fall = events.findIndex(({ type }) => type === 'monster-fell');
    const blows = events.slice(0, fall).filter(({ by }) => by === 'knight');
    expect(events[0].type).toBe('battle');
    expect(new Set(blows.map(({ monster }) => monster))).toEqual(new Set([1]));
    expect(events.at(-1).round).toEqual(events[fall].round);
    expect(game.play('attack 2').code).toBe('monster-down');
  });

  test('waits when a knight is in danger, and one who falls is out for good', () => {
    const game = onRoad({ group: [mob('Ogre', 999, 10, 99)] });
    play(game, 'fight');
    const { knights, monsters, party } = game.observe();
    expect(party).toEqual([1, 2]);
    expect(knights.filter((one) => inDanger(one, monsters))).not.toEqual([]);
    fightOut(game);
    rest(game, 9);
    expect(game.observe().knights.map(({ hp }) => hp)).toEqual([0, 0, 30]);
    expect(game.observe().campaign.company[0].fellOnDay).toBe(1);
    expect(game.play('set active 1').code).toBe('fallen');
  });
});

describe('the lord', () => {
  test('keeps his wounds from party to party, and wins when no knight is left', () => {
    const game = start();
    expect(rest(game, 10).at(-1)).toEqual({ type: 'lord' });
    expect(game.play('rest').code).toBe('no-rest');
    setOut(game, 1, 2, 3, 4);
    expect(game.play('flee all').code).toBe('no-escape');
    fightOut(game);
    const { lord } = game.observe().campaign;
    expect(lord[0].hp).toBeLessThan(lord[0].maxHp);
    expect(setOut(game, 5, 6, 7, 8).at(-1).monsters).toEqual(lord);
    fightOut(game);
    setOut(game, 9, 10, 11, 12);
    expect(fightOut(game).at(-1)).toEqual({ type: 'campaign-ended', won: false });
  });

  test('meets a healed company, which wins by felling his court', () => {
    const game = Campaign.open({ ...staged({ hp: 1 }).setup, day: 10, court: [{ ...RAT, hp: 1 }] });
    rest(game, 1);
    setOut(game, 1);
    expect(game.observe().knights[0].hp).toBe(30);
    expect(fightOut(game).at(-1)).toEqual({ type: 'campaign-ended', won: true });
    expect(game.legalMoves()).toEqual([]);
    expect(game.play('quest').code).toBe('game-over');
  });
});
