import { expect, test } from 'vitest';
import { roleOf } from './actor.js';

const roles = (moment) => [
  roleOf(moment, 'knight', { who: 7 }),
  roleOf(moment, 'knight', { who: 8 }),
  roleOf(moment, 'monster', { who: 0, crowned: true }),
];
const during = (by, damage, landed) => ({
  tableau: {},
  step: { landed, attack: { by, damage, knight: 7, monster: 0 } },
});

test.for([
  ['a swing', during('knight', 3, false), ['lunging', undefined, 'threatened']],
  ['a hit', during('knight', 3, true), ['striking', undefined, 'struck']],
  ["a monster's miss", during('monster', 0, true), ['missed', undefined, 'astray']],
  ['a victory', { step: {}, tableau: { result: 'victory' } }, ['cheering', 'cheering', undefined]],
  ['a stand-off', { step: {}, tableau: { result: 'stand-off' } }, [undefined, undefined, undefined]],
  ["the lord's entrance", { step: {}, tableau: {}, entering: true }, ['shaken', 'shaken', 'entering']],
])('each fighter has the right role in %s', ([, moment, expected]) => {
  expect(roles(moment)).toEqual(expected);
});
