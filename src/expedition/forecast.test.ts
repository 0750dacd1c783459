import { expect, test } from 'vitest';
import { firstRules } from '../../test/support/descent.js';
import { Dice } from '../core/dice.js';
import { CSVGameData } from '../games/knights/index.js';
import { LineBattle } from './battle/battle.js';
import { foesFrom, knightsFrom } from './battle/fighters.js';
import { forecastBattle } from './battle/forecast.js';
import { LORDS } from './battle/lords.js';
import { bookOf } from './battle/trait-book.js';
import { Expedition, forecast } from './index.js';

const ROSTER = 'Wenna,300,12,1,D8\nTalan,200,14,1,D10\nOrla,250,10,3,D6';

/** Takes a detour round so many floors, which leaves the lantern with only the miner's oil. */
function inTunnel(floors) {
  const game = firstRules({ seed: 'oak', data: CSVGameData.parse({ roster: ROSTER }) });
  const later = Array(floors - 1).fill(['follow 123', 'detour']);
  for (const move of ['take 1', 'take 2', 'take 3', 'detour', ...later.flat()]) expect(game.play(move).ok).toBe(true);
  return game;
}

test.each([
  ['lairs', 1],
  ['lord', 5],
])('in a tunnel, the forecast of the %s is the one that holds after following the miner', (_, floors) => {
  const game = inTunnel(floors);
  const expectToHold = (order) => {
    const told = forecast(game.observe(), order);
    const { events } = game.play(`follow ${order ?? '123'}`);
    expect(forecast(game.observe())).toEqual(told);
    game.takeBack();
    return events.some(({ type }) => type === 'dark');
  };
  expect(expectToHold('213')).toBe(false);
  while (game.observe().oil > 0) game.play(game.observe().tunnel.side === 'left' ? 'right' : 'left');
  expect([expectToHold('321'), expectToHold(undefined)]).toEqual([true, true]);
});

test.each(LORDS)('an even chance against $name is told to within four points', ({ name, trait, damageDie }) => {
  const book = bookOf(undefined);
  const file = Expedition.start({ seed: 'oak' }).observe().offered.slice(0, 4);
  const lordWith = (hp) => [{ name, hp, maxHp: hp, armor: 10, hitModifier: 2, damageDie, traits: [trait.name] }];
  let health = 20;
  while (forecastBattle(file, lordWith(health), book).defeat < 0.3) health = Math.round(1.2 * health);

  const [dice, battles] = [Dice.fromSeed('real'), 4000];
  let defeats = 0;
  for (let fought = 0; fought < battles; fought++) {
    const battle = new LineBattle(knightsFrom(file, book), foesFrom(lordWith(health), book), dice, book);
    battle.fight();
    defeats += Number(battle.result === 'defeat');
  }
  expect(Math.abs(forecastBattle(file, lordWith(health), book).defeat - defeats / battles)).toBeLessThan(0.04);
});

test.each([1, 4])("by version %i of the rules, a forecast agrees with real battles under a mod's poison", (version) => {
  const poison = { name: 'Poison', rule: 'poisons', beforeTurn: ({ foes }) => foes[0].addDamage(3) };
  const mod = { name: 'Poison', traits: { knights: [poison] } };
  const data = CSVGameData.parse({ roster: `Name,HP,Armor,Hit,Die,Trait${'\nAsp,30,12,1,D4,Poison'.repeat(4)}` });
  const game = new Expedition(Expedition.start({ seed: 'oak', data }, mod).setup, mod, version);
  for (const id of [1, 2, 3, 4]) game.play(`take ${id}`);
  const view = game.observe();
  const monsters = [{ name: 'Wall', hp: 150, maxHp: 150, armor: 30, hitModifier: 9, damageDie: 'D8', traits: [] }];
  const lair = { ...view.lairs[0], monsters };

  const [dice, battles] = [Dice.fromSeed('real'), 500];
  let lost = 0;
  for (let fought = 0; fought < battles; fought++) {
    const knights = knightsFrom(view.file, game.book);
    new LineBattle(knights, foesFrom(monsters, game.book), dice, game.book).fight();
    for (const { hp, maxHp } of knights) lost += maxHp - hp;
  }
  const { health } = forecast({ ...view, lairs: [lair] }, undefined, mod)[lair.sign];
  expect(Math.abs(health - lost / battles)).toBeLessThan(2);
});
