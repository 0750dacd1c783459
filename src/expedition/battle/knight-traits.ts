import type { Trait } from './trait.js';

export const KNIGHT_TRAITS: readonly Trait[] = [
  {
    name: 'Shield',
    rule: 'has +4 armor at the front',
    onBlow({ self, place }, blow) {
      if (blow.defender === self && place === 0) blow.armor += 4;
    },
  },
  {
    name: 'Pike',
    rule: 'strikes twice from second place',
    extraAttacks: ({ place }) => Number(place === 1),
  },
  {
    name: 'Bow',
    rule: 'strikes twice from the back',
    extraAttacks: ({ place, atBack }) => Number(atBack && place > 0),
  },
  {
    name: 'Rearguard',
    rule: 'has +5 armor and +4 to hit at the back',
    onBlow({ self, atBack }, blow) {
      if (atBack && blow.defender === self) blow.armor += 5;
      if (atBack && blow.attacker === self) blow.modifier += 4;
    },
  },
  {
    name: 'Captain',
    rule: 'gives +4 to hit to the knights on either side',
    onBlow({ allies, place }, blow) {
      if (blow.attacker === allies[place - 1] || blow.attacker === allies[place + 1]) blow.modifier += 4;
    },
  },
  {
    name: 'Guardian',
    rule: 'gives +3 armor to the knight ahead',
    onBlow({ allies, place }, blow) {
      if (blow.defender === allies[place - 1]) blow.armor += 3;
    },
  },
  {
    name: 'Healer',
    rule: 'heals the most wounded by 1 each round, from the middle',
    beforeTurn({ allies, place, atBack, heal }) {
      const wounded = allies.reduce((most, each) => (each.maxHp - each.hp > most.maxHp - most.hp ? each : most));
      if (place > 0 && !atBack) heal(wounded, 1);
    },
  },
  {
    name: 'Fury',
    rule: 'strikes three times below half health',
    extraAttacks: ({ self }) => (2 * self.hp < self.maxHp ? 2 : 0),
  },
  {
    name: 'Riposte',
    rule: 'strikes back at one attacker each round',
    strikesBack: () => true,
  },
  {
    name: 'Cleave',
    rule: 'strikes every monster from the first two places',
    aim: ({ place, foes }, targets) => (place < 2 ? foes : targets),
  },
  {
    name: 'Sling',
    rule: 'strikes the last monster, with +6 to hit',
    aim: ({ foes }, targets) => (targets.length > 1 ? targets : foes.slice(-1)),
    onBlow({ self }, blow) {
      if (blow.attacker === self) blow.modifier += 6;
    },
  },
  {
    name: 'Charge',
    rule: 'deals +6 damage in the first three rounds',
    onBlow({ self, round }, blow) {
      if (blow.attacker === self && round <= 3) blow.bonus += 6;
    },
  },
  {
    name: 'Slayer',
    rule: 'deals +4 damage to a monster that stands alone',
    onBlow({ self, foes }, blow) {
      if (blow.attacker === self && foes.length === 1) blow.bonus += 4;
    },
  },
  {
    name: 'Forager',
    rule: 'finds 5 oil after each victory',
    afterVictory: ({ changeOil }) => changeOil(5),
  },
];
