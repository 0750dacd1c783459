import type { Blow } from '../../games/knights/model/combat-engine.js';
import type { Mob } from '../../games/knights/model/mob.js';

/** A Stance tells a trait where its owner, `self`, is in the battle. The lists leave out fighters with 0 health. */
export interface Stance {
  readonly self: Mob;
  /** This lists the fighters on the side of `self`, from front to back, including `self`. */
  readonly allies: readonly Mob[];
  readonly foes: readonly Mob[];
  /** This is the index of `self` in `allies`. The fighter at the front has index 0. */
  readonly place: number;
  readonly atBack: boolean;
  /** Rounds are counted from 1. */
  readonly round: number;
  heal(fighter: Mob, amount: number): void;
  /** Adds oil to the lantern. A negative amount takes oil away. */
  changeOil(amount: number): void;
}

/** A Trait is a special battle rule of one fighter, its owner. Its methods run only while the owner has health. */
export interface Trait {
  readonly name: string;
  /** This text describes the trait to the player. It is worded to follow a name: "strikes twice from the back". */
  readonly rule: string;
  /** Returns the fighters whom each of the owner's attacks aims at. `targets` is the choice without this trait. */
  aim?(stance: Stance, targets: readonly Mob[]): readonly Mob[];
  /** Returns how many extra attacks the owner makes in this turn. */
  extraAttacks?(stance: Stance): number;
  /** The battle calls this before every attack by any fighter. The method may change the numbers in `blow`. */
  onBlow?(stance: Stance, blow: Blow): void;
  /** Returns whether the owner counterattacks right after being attacked. This happens at most once in a round. */
  strikesBack?(stance: Stance): boolean;
  beforeTurn?(stance: Stance): void;
  afterVictory?(stance: Stance): void;
  /** The trait makes a monster this many times as dangerous, so the monster gets less health. The default is 1. */
  readonly menace?: number;
}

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
