import type { Trait } from './trait.js';

export const MONSTER_TRAITS: readonly Trait[] = [
  {
    name: 'Stalker',
    rule: 'strikes the last knight',
    aim: ({ foes }) => foes.slice(-1),
  },
  {
    name: 'Sweeper',
    rule: 'strikes the first two knights',
    aim: ({ foes }) => foes.slice(0, 2),
    menace: 2,
  },
  {
    name: 'Hunter',
    rule: 'strikes the knight with least health',
    aim: ({ foes }) => [foes.reduce((least, each) => (each.hp < least.hp ? each : least))],
  },
  {
    name: 'Shell',
    rule: 'takes 2 less from every hit',
    onBlow({ self }, blow) {
      if (blow.defender === self) blow.bonus -= 2;
    },
    menace: 1.5,
  },
  {
    name: 'Flier',
    rule: 'has +6 armor against the first two knights',
    onBlow({ self, foes }, blow) {
      if (blow.defender === self && foes.indexOf(blow.attacker) < 2) blow.armor += 6;
    },
    menace: 1.35,
  },
  {
    name: 'Mender',
    rule: 'regains 3 health each round',
    beforeTurn: ({ self, heal }) => heal(self, 3),
    menace: 1.3,
  },
  {
    name: 'Howler',
    rule: 'gives every monster +4 to hit',
    onBlow({ allies }, blow) {
      if (allies.includes(blow.attacker)) blow.modifier += 4;
    },
    menace: 1.7,
  },
  {
    name: 'Ambusher',
    rule: 'strikes three times in the first round',
    extraAttacks: ({ round }) => (round === 1 ? 2 : 0),
    menace: 1.5,
  },
  {
    name: 'Breath',
    rule: 'strikes every knight in each third round',
    aim: ({ round, foes }, targets) => (round % 3 === 0 ? foes : targets),
    menace: 1.8,
  },
  {
    name: 'Snuffer',
    rule: 'takes 1 oil each round',
    beforeTurn: ({ changeOil }) => changeOil(-1),
    menace: 1.15,
  },
];
