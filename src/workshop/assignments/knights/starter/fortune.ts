import type { Attributes } from './attributes.js';
import type { DiceType } from './dice.js';

/** A fortune is good or bad luck that changes a knight for one quest. */
export class Fortune implements Attributes {
  /**
   * Makes a fortune. Each figure may be 0 or negative, and the die may be
   * left out.
   */
  constructor(
    name: string,
    hpBonus: number,
    armor: number,
    hitModifier: number,
    die?: DiceType,
  ) {
    throw new Error('The constructor of Fortune is not written yet.');
  }

  /** Returns the fortune's name. */
  getName(): string {
    throw new Error('Fortune.getName is not written yet.');
  }

  /**
   * Returns `hpBonus`, which the fortune adds to a knight's maximum health.
   */
  getMaxHP(): number {
    throw new Error('Fortune.getMaxHP is not written yet.');
  }

  /** Returns what the fortune adds to a knight's armor. */
  getArmor(): number {
    throw new Error('Fortune.getArmor is not written yet.');
  }

  /** Returns what the fortune adds to a knight's hit modifier. */
  getHitModifier(): number {
    throw new Error('Fortune.getHitModifier is not written yet.');
  }

  /** Returns the fortune's die, or undefined if it was made without one. */
  getDamageDie(): DiceType | undefined {
    throw new Error('Fortune.getDamageDie is not written yet.');
  }
}
