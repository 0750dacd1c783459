import type { Blow } from '../../games/knights/model/combat-engine.js';
import type { Mob } from '../../games/knights/model/mob.js';

/** A Stance tells a trait where its owner, `self`, stands in the battle. It leaves out the fighters who have fallen. */
export interface Stance {
  readonly self: Mob;
  /** This lists the owner's side from the front, including the owner. */
  readonly allies: readonly Mob[];
  readonly foes: readonly Mob[];
  /** The fighter at the front has place 0. */
  readonly place: number;
  readonly atBack: boolean;
  /** Rounds are counted from 1. */
  readonly round: number;
  heal(fighter: Mob, amount: number): void;
  /** Adds oil to the lantern. A negative amount takes oil away. */
  changeOil(amount: number): void;
}

/** A Trait is a small rule that a knight or a monster fights by. Its hooks are called only while its owner stands. */
export interface Trait {
  readonly name: string;
  /** The rule follows the owner's name in a sentence, as in "strikes twice from the back". */
  readonly rule: string;
  /** Returns the fighters whom each of the owner's attacks strikes. `targets` are those it would strike otherwise. */
  aim?(stance: Stance, targets: readonly Mob[]): readonly Mob[];
  /** Returns how many extra attacks the owner makes in this turn. */
  extraAttacks?(stance: Stance): number;
  /** This is called before every blow of the battle, whoever deals it, and may change the blow. */
  onBlow?(stance: Stance, blow: Blow): void;
  /** Returns whether the owner strikes back at an attacker at once. That happens at most once in a round. */
  strikesBack?(stance: Stance): boolean;
  beforeTurn?(stance: Stance): void;
  afterVictory?(stance: Stance): void;
  /**
   * This says how many times as dangerous the trait makes a monster, which gets less health for it. The default is 1.
   */
  readonly menace?: number;
}
