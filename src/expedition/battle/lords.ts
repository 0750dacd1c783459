import type { DiceType } from '../../games/knights/model/attributes.js';
import type { Trait } from './trait.js';

/** A Lord is the final enemy of the game. lairs.ts scales the lord's health and other stats to match the knights. */
export interface Lord {
  readonly name: string;
  readonly words: string;
  readonly trait: Trait;
  readonly damageDie: DiceType;
  /** The lord's armor is this number plus the armor that an average knight would hit half the time. */
  readonly armor: number;
  /** This many monsters stand in front of the lord. */
  readonly guards: number;
}

export const LORDS: readonly Lord[] = [
  {
    name: 'The Dragon Queen',
    words: 'Come closer, little wicks.',
    trait: {
      name: 'Firestorm',
      rule: 'strikes every knight at once',
      aim: ({ foes }) => foes,
      menace: 3.4,
    },
    damageDie: 'D10',
    armor: 0,
    guards: 0,
  },
  {
    name: 'The Iron Colossus',
    words: 'I have blunted better than you.',
    trait: {
      name: 'Ironclad',
      rule: 'takes 3 less from every hit, and strikes twice',
      extraAttacks: () => 1,
      onBlow({ self }, blow) {
        if (blow.defender === self) blow.bonus -= 3;
      },
      menace: 3,
    },
    damageDie: 'D20',
    armor: -3,
    guards: 0,
  },
  {
    name: 'The Whispering Shade',
    words: 'Do not turn round.',
    trait: {
      name: 'Behind you',
      rule: 'strikes the last knight, twice',
      aim: ({ foes }) => foes.slice(-1),
      extraAttacks: () => 1,
      menace: 2.25,
    },
    damageDie: 'D20',
    armor: 3,
    guards: 0,
  },
  {
    name: 'The Spider Mother',
    words: 'Children, supper has come down by itself.',
    trait: {
      name: 'Brood',
      rule: 'strikes twice, and once more for each of her brood',
      extraAttacks: ({ allies }) => allies.length,
      menace: 2.6,
    },
    damageDie: 'D12',
    armor: 0,
    guards: 3,
  },
];
