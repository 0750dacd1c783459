import { expect, test } from 'vitest';
import { CSVGameData } from '../../../games/knights/csv/csv-game-data.js';
import { bodyOf, monsterSize } from './monster.js';

const named = (name: string, maxHp = 40) =>
  ({ name, maxHp, hp: maxHp, armor: 12, hitModifier: 0, damageDie: 'D6' }) as const;

test('each built-in monster has a body of its own', () => {
  const { monsters } = CSVGameData.parse().records;
  expect(new Set(monsters.map((monster) => bodyOf({ ...monster, hp: 1 }).draw)).size).toBe(monsters.length);
});

test.each([
  ['Giant Rat', 'rat'],
  ['Bone Dragon', 'dragon'],
  ['Frost Giant', 'ogre'],
  ['Gelatinous Cube', 'slime'],
])('a %s is drawn as a %s', (name, kind) => {
  expect(bodyOf(named(name)).draw).toBe(bodyOf(named(kind)).draw);
});

test('size follows health, within bounds, and a wound changes nothing', () => {
  expect(monsterSize(named('Zork', 200))).toBeGreaterThan(monsterSize(named('Zork', 10)));
  expect(monsterSize(named('Rat', 9999))).toBeLessThan(monsterSize(named('Dragon', 1)));
  expect(bodyOf({ ...named('Zork', 200), hp: 1 })).toEqual(bodyOf(named('Zork', 200)));
});
