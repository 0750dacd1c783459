import { expect, test } from 'vitest';
import { Stats } from '../../../knights/scene/portrait.js';
import { battleOf } from './story.js';

const kay = { key: 4, name: 'Kay', hp: 9, maxHP: 9, armor: 12, hit: 1, die: 'D8', xp: 0 };
const rat = { key: 7, name: 'Rat', hp: 5, maxHP: 5, armor: 8, hit: 0, die: 'no die' };
const attack = (attacker, defender, damage) => ({ method: 'printAttack', attacker, defender, damage });

test.for([
  ['before', [5, 9, 2]],
  ['after', [2, 8, -2]],
])('a battle is the same if the view is told %s the damage is dealt', ([, [first, second, third]]) => {
  const { events } = battleOf([
    { method: 'printBattle', knights: [kay], monsters: [rat] },
    attack(kay, { ...rat, hp: first }, 3),
    attack(rat, { ...kay, hp: second }, 1),
    attack(kay, { ...rat, hp: third }, 4),
    { method: 'askToContinue' },
  ]);
  expect(events).toMatchObject([
    { round: 1, by: 'knight', knight: 5, monster: 0, hp: 2 },
    { round: 1, by: 'monster', knight: 5, monster: 0, hp: 8 },
    { round: 2, by: 'knight', hp: 0 },
    { type: 'battle-ended', result: 'victory' },
  ]);
});

test("a die that does not exist is shown as the student's code gave it", () => {
  const { knights, monsters } = battleOf([{ method: 'printBattle', knights: [kay], monsters: [rat] }]);
  const labelOf = (of) => Stats({ of }).props.children.at(-1).props.children.at(-1);
  expect([...knights, ...monsters].map(labelOf)).toEqual(['D8', '"no die"']);
});
