import { expect, test } from 'vitest';
import { stepsOf } from './steps.js';
import { tableauAfter } from './tableau.js';

const figures = { maxHp: 10, hp: 10, armor: 10, hitModifier: 0, damageDie: 'D8' };
const lineUp = { knights: [{ ...figures, id: 7, name: 'Kay' }], monsters: [{ ...figures, name: 'Newt' }] };
const pair = { round: 1, knight: 7, monster: 0 };
const attack = (by, damage, hp) => ({ type: 'attack', ...pair, by, damage, hp });
const events = [
  { type: 'battle', ...lineUp },
  attack('knight', 0, 10),
  attack('monster', 4, 6),
  attack('knight', 12, 0),
  { type: 'monster-fell', ...pair, rewarded: [7] },
  { type: 'battle-ended', result: 'victory', rounds: 2 },
  { type: 'knight-healed', knight: 7, hp: 8 },
];

test('a blow takes effect as it lands, and the result comes after the last', () => {
  const pictures = stepsOf(events).map(({ shown, sound }) => {
    const { knight, monster, result } = tableauAfter(lineUp, events.slice(0, shown));
    return [knight.get(7).hp, monster.get(0).hp, sound, result].filter((part) => part !== undefined).join(' ');
  });
  expect(pictures).toEqual([
    '10 10',
    '10 10',
    '10 10 miss',
    '10 10',
    '6 10 hit',
    '6 10',
    '6 0 fall',
    '8 0 win victory',
  ]);
});

test('a heal shows what it gave', () => {
  expect(tableauAfter(lineUp, events).knight.get(7).mark).toMatchObject({ kind: 'healed', amount: 2 });
});
