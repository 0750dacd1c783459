import type { Blow } from '../../games/knights/model/combat-engine.js';
import type { Mob } from '../../games/knights/model/mob.js';

/** A fighter's place in a battle, and what his traits may do there. Only those who are standing count. */
export interface Stance {
  readonly self: Mob;
  /** His side, himself included, from the front. */
  readonly allies: readonly Mob[];
  readonly foes: readonly Mob[];
  /** 0 at the front. */
  readonly place: number;
  readonly atBack: boolean;
  /** Counted from 1. */
  readonly round: number;
  heal(fighter: Mob, amount: number): void;
  /** Adds to the lantern, or takes from it. */
  changeOil(amount: number): void;
}

/** A rule of one line that a knight or a monster fights by. Each hook is asked only while he stands. */
export interface Trait {
  readonly name: string;
  /** Completes "He ...". */
  readonly rule: string;
  /** Whom each of his attacks strikes. It is given those that it would strike otherwise. */
  aim?(stance: Stance, targets: readonly Mob[]): readonly Mob[];
  /** How many more attacks he makes this turn. */
  extraAttacks?(stance: Stance): number;
  /** May change any blow of the battle, whoever deals it. */
  onBlow?(stance: Stance, blow: Blow): void;
  /** Whether he answers an attack at once. He answers one a round at most. */
  strikesBack?(stance: Stance): boolean;
  beforeTurn?(stance: Stance): void;
  afterVictory?(stance: Stance): void;
  /** For a monster: how much more it makes a lair cost. Lairs get less health to make up for it. 1 if left out. */
  readonly menace?: number;
}

export function weakest(fighters: readonly Mob[]): Mob {
  return fighters.reduce((least, each) => (each.hp < least.hp ? each : least));
}
