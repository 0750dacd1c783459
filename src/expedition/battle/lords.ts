import type { DiceType } from '../../games/knights/model/attributes.js';
import type { Trait } from './trait.js';

/** A lord of the deep. His health and the rest are measured to the roster. */
export interface Lord {
  readonly name: string;
  /** What he says as the company comes in. */
  readonly words: string;
  readonly trait: Trait;
  readonly damageDie: DiceType;
  /** Added to an armor that the average knight hits half the time. */
  readonly armor: number;
  /** How many monsters stand in front of him. */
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
