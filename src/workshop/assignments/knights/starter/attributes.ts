import type { DiceType } from './dice.js';

/** Fighters and fortunes both have three figures and a die. */
export interface Attributes {
  /**
   * Returns the health of an unhurt fighter, or the health that a fortune
   * adds.
   */
  getMaxHP(): number;
  /** Returns the armor. More armor makes a fighter harder to hit. */
  getArmor(): number;
  /** Returns the number that is added to the D20 of an attack. */
  getHitModifier(): number;
  /**
   * Returns the die that is rolled for damage, or undefined if there is none.
   */
  getDamageDie(): DiceType | undefined;
}
