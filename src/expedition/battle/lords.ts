import type { DiceType } from '../../games/knights/model/attributes.js';
import { AT_FOURTH, AT_SECOND, AT_THIRD } from './deep-traits.js';
import type { Trait } from './trait.js';

/** A Lord is the final enemy of the game. Each edition scales his health and other stats to match the knights. */
export interface Lord {
  readonly name: string;
  readonly words: string;
  /** The lord has `trait` under the first rules, and `placeTrait` under the second rules. */
  readonly trait: Trait;
  readonly placeTrait: Trait;
  /** The second rules give every lord a D20 instead, and add to his armor. See `edition/second.ts`. */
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
    placeTrait: {
      name: 'On the wing',
      rule: 'strikes every knight, and has +8 armor against the first two',
      aim: ({ foes }) => foes,
      onBlow({ self, foes }, blow) {
        if (blow.defender === self && foes.indexOf(blow.attacker) < 2) blow.armor += 8;
      },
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
    placeTrait: {
      name: 'Iron hide',
      rule: 'strikes the second knight three times, and takes 3 less from all but the front knight',
      aim: AT_SECOND,
      extraAttacks: () => 2,
      onBlow({ self, foes }, blow) {
        if (blow.defender === self && blow.attacker !== foes[0]) blow.bonus -= 3;
      },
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
    placeTrait: {
      name: 'From behind',
      rule: 'strikes the last knight three times',
      aim: AT_FOURTH,
      extraAttacks: () => 2,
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
    placeTrait: {
      name: 'From above',
      rule: 'strikes the third knight three times',
      aim: AT_THIRD,
      extraAttacks: () => 2,
    },
    damageDie: 'D12',
    armor: 0,
    guards: 3,
  },
];

/** Under the second rules, every lord has this trait. A few heavy blows leave more to chance than many light ones. */
export const LORDLY_MIGHT: Trait = {
  name: 'Lordly might',
  rule: 'deals +6 damage',
  onBlow({ self }, blow) {
    if (blow.attacker === self) blow.bonus += 6;
  },
};

export const TURNING_ROUND = 3;

/** A high rung gives this trait to every lord. No method of a trait can move a fighter, so `LineBattle` does that. */
export const ABOUT_TURN: Trait = { name: 'About turn', rule: `reverses the knights' order in round ${TURNING_ROUND}` };
