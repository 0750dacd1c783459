import { expect, test } from 'vitest';
import { Dice } from '../../core/dice.js';
import { Session } from '../../core/session.js';
import { Campaign, CombatEngine, CSVGameData, Fortune, Knight, KnightsGame, Mob } from './index.js';
import { conditionOf, restoreCondition } from './model/condition.js';

const record = (name, maxHp, armor, hitModifier, damageDie = 'D4') => ({
  name,
  maxHp,
  armor,
  hitModifier,
  damageDie,
  xp: 0,
});
const fortune = (maxHp, armor = 0, hitModifier = 0, damageDie = null) =>
  new Fortune({ name: 'Omen', maxHp, armor, hitModifier, damageDie });

function quest(roster, monster, omen = '0,0,0,-') {
  const game = new KnightsGame(CSVGameData.parse({ roster, data: `MOB,Newt,${monster}\nFORTUNE,Omen,${omen}` }), {
    seed: '1',
  });
  for (const { id } of game.data.knights) game.play(`set active ${id}`);
  return { game, events: game.play('quest').events };
}

test('a mob is hurt, healed and copied fresh', () => {
  const mob = new Mob(record('Newt', 10, 5, 0));
  mob.addDamage(14);
  expect(mob.hp).toBe(0);
  expect(mob.standing).toBe(false);
  expect(mob.copy().hp).toBe(10);
  mob.resetDamage();
  expect(mob.hp).toBe(10);
});

test.each([
  // health, wound, bonus, wound on the quest → with the fortune, after it
  [30, 0, 5, 0, '35/35', '30/30'],
  [30, 10, 5, 3, '22/35', '17/30'],
  [5, 0, 500, 40, '465/505', '1/5'],
  [5, 0, -10, 0, '1/1', '5/5'],
  [30, 27, -10, 0, '1/20', '3/30'],
])('health %d less %d, with a fortune of %d', (maxHp, before, bonus, during, withIt, without) => {
  const knight = new Knight(1, record('Kay', maxHp, 0, 0));
  knight.addDamage(before);
  knight.activeFortune = fortune(bonus);
  knight.addDamage(during);
  expect(`${knight.hp}/${knight.maxHp}`).toBe(withIt);
  knight.activeFortune = undefined;
  expect(`${knight.hp}/${knight.maxHp}`).toBe(without);
});

test("a fortune adds to armor and hit, and its die replaces the knight's", () => {
  const knight = new Knight(1, record('Kay', 30, 14, 1, 'D8'));
  knight.activeFortune = fortune(0, 2, -3, 'D20');
  expect(knight.observe()).toMatchObject({ armor: 16, hitModifier: -2, damageDie: 'D20' });
  expect(knight.copy().observe()).toMatchObject({ id: 1, armor: 14, damageDie: 'D8', fortune: null });
});

test('an attack hits exactly when the roll plus the modifier beats the armor', () => {
  const attacks = quest('Kay,9999,12,3,D6', '9999,15,0,D6').events.filter(({ type }) => type === 'attack');
  expect(attacks).toHaveLength(2000);
  for (const { by, roll, damage } of attacks) expect(damage > 0, by).toBe(roll > 12);
  expect(new Set(attacks.map(({ damage }) => damage))).toEqual(new Set([0, 1, 2, 3, 4, 5, 6]));
});

test('a battle is a stand-off after 1,000 rounds, or as soon as nobody can hit', () => {
  const ending = (...sides) => quest(...sides).events.slice(-2);
  const over = { type: 'quest-ended', victories: 0 };
  expect(ending('Kay,9999,0,20,D4', '9999,0,20,D4')).toEqual([
    { type: 'battle-ended', result: 'stand-off', rounds: 1000 },
    over,
  ]);
  expect(ending('Kay,30,20,0,D4', '1,20,0,D4')).toEqual([
    { type: 'battle-ended', result: 'stand-off', rounds: 0 },
    over,
  ]);
});

test('knights strike first, and a fallen monster strikes no more', () => {
  const { game } = quest('Kay,30,0,20,D4', '1,0,20,D20');
  expect(game.observe()).toMatchObject({ status: 'quest', knights: [{ hp: 30, xp: 1 }] });
});

test('those standing gain XP; the fallen go home healed, with the XP they had', () => {
  const { game, events } = quest('Strong,30,99,20,D20,0\nIdle,30,99,-99,D4,0\nFrail,1,0,-99,D4,7', '1000,0,20,D4');
  const felled = events.filter(({ type }) => type === 'monster-fell').length;
  expect(game.observe()).toMatchObject({
    party: [1, 2],
    knights: [{ xp: felled }, { xp: felled }, { xp: 7, hp: 1, fortune: null }],
  });
});

test('wounds stay in the party and heal out of it; the party is fixed during a quest', () => {
  const { game } = quest('Kay,2000,0,20,D4', '20,0,20,D4');
  const [kay] = game.data.knights;
  const wounded = kay.hp;
  expect(wounded).toBeLessThan(2000);
  expect(game.play('remove 1').code).toBe('on-quest');
  expect(game.play('quest').code).toBe('on-quest');
  expect(game.play('n').ok).toBe(true);
  expect(game.play('n').code).toBe('in-camp');
  expect(game.play('y').code).toBe('in-camp');
  expect(kay.hp).toBe(wounded);
  expect(kay.activeFortune).toBe(undefined);
  game.play('remove 1');
  expect(kay.hp).toBe(2000);
});

test('the party meets from one monster up to its own number', () => {
  const { game } = quest('A,9,99,99,D20\nB,9,99,99,D20\nC,9,99,99,D20', '1,0,0,D4');
  const sizes = Array.from({ length: 60 }, () => game.play('y').events[0].monsters.length);
  expect(new Set(sizes)).toEqual(new Set([1, 2, 3]));
});

test('the engine takes its targets as an argument', () => {
  const monsters = [1, 2, 3].map((number) => new Mob(record(`Newt ${number}`, 9, 0, -99)));
  const events = new CombatEngine([new Knight(1, record('Kay', 9, 0, 20))], monsters, Dice.fromSeed('')).fight(
    (standing) => standing.at(-1),
  );
  expect(events.filter(({ type }) => type === 'monster-fell').map(({ monster }) => monster)).toEqual([2, 1, 0]);
});

test('a seed keeps its quest', () => {
  const game = new KnightsGame(CSVGameData.parse(), { seed: '7' });
  for (const move of ['set active 1', 'set active 2', 'set active 7', 'set active 15', 'quest', 'y']) game.play(move);
  const { monsters, knights, party } = game.observe();
  const summary = [...monsters, ...party.map((id) => knights[id - 1])].map(({ name, hp, fortune }) =>
    `${name} ${hp} ${fortune?.name ?? ''}`.trim(),
  );
  expect(summary).toMatchInlineSnapshot(`
    [
      "Cinder Dragon 125",
      "Bone Sentry 9",
      "Gallery Ogre 19",
      "Soot Goblin 0",
    ]
  `);
});

test('in the built-in roster no knight is outdone in every figure by another', () => {
  const { knights, monsters, fortunes } = CSVGameData.parse();
  const figures = ({ maxHp, armor, hitModifier, damageDie }) => [maxHp, armor, hitModifier, Number(damageDie.slice(1))];
  const outdone = knights.filter((one) =>
    knights.some((other) => other !== one && figures(other).every((value, index) => value >= figures(one)[index])),
  );
  expect(outdone.map(({ name }) => name)).toEqual([]);
  expect(knights.length).toBe(16);
  expect(monsters.length).toBe(16);
  expect(fortunes.length).toBe(24);
});

test('records that no save could hold are refused at the start', () => {
  const { monsters, fortunes } = CSVGameData.parse().records;
  expect(
    () => new KnightsGame(new CSVGameData({ knights: [record('Kay', 20_000, 0, 0)], monsters, fortunes })),
  ).toThrow('knights.0.maxHp');
});

test.each([-40, -10, 0, 5])('a knight with a fortune of %d is restored just as he was', (bonus) => {
  for (const wound of [0, 25, 30]) {
    const [knight, twin] = [1, 1].map((id) => new Knight(id, record('Kay', 30, 0, 0)));
    knight.addDamage(wound);
    knight.activeFortune = fortune(bonus);
    knight.heal(0.1);
    restoreCondition(twin, conditionOf(knight));
    expect(conditionOf(twin)).toEqual(conditionOf(knight));
  }
});

test.each([KnightsGame, Campaign])('a move that the Session did not make is never left out of a save (%#)', (Game) => {
  const game = new Game(CSVGameData.parse(), { seed: 'oak' });
  game.play(game.legalMoves()[0]);
  const session = new Session(game);
  session.play(game.legalMoves()[0]);
  game.play('no such move');
  expect(session.save()).toContain(session.entries[0]);
  game.play(game.legalMoves()[0]);
  expect(() => session.save()).toThrow('moves that its Session did not make');
  const stored = [];
  session.journal = { append: (entry) => stored.push(entry) };
  expect(() => session.play(game.legalMoves()[0])).toThrow('moves that its Session did not make');
  expect(stored).toEqual([]);
});
