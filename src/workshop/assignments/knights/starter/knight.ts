import type { DiceType } from './dice.js';
import type { Fortune } from './fortune.js';
import { Mob } from './mob.js';

/**
 * A knight is a mob who also has an id, experience points (XP) and perhaps a
 * fortune.
 */
export class Knight extends Mob {
  /** Makes a knight who has no damage and no fortune. */
  constructor(
    id: number,
    name: string,
    maxHP: number,
    armor: number,
    hitModifier: number,
    die: DiceType,
    xp: number,
  ) {
    super(name, maxHP, armor, hitModifier, die);
    throw new Error('The constructor of Knight is not written yet.');
  }

  /** Returns the knight's id. */
  getId(): number {
    throw new Error('Knight.getId is not written yet.');
  }

  /** Returns the knight's XP. */
  getXP(): number {
    throw new Error('Knight.getXP is not written yet.');
  }

  /** Adds `amount` to the XP, and changes nothing else. */
  addXP(amount: number): void {
    throw new Error('Knight.addXP is not written yet.');
  }

  /** Returns the knight's fortune, or undefined if he has none. */
  getActiveFortune(): Fortune | undefined {
    throw new Error('Knight.getActiveFortune is not written yet.');
  }

  /**
   * Replaces the knight's fortune. With undefined, he has none. His damage
   * stays the same.
   */
  setActiveFortune(fortune: Fortune | undefined): void {
    throw new Error('Knight.setActiveFortune is not written yet.');
  }

  /** Returns the knight's own maximum health plus his fortune's. */
  override getMaxHP(): number {
    throw new Error('Knight.getMaxHP is not written yet.');
  }

  /** Returns the knight's own armor plus his fortune's. */
  override getArmor(): number {
    throw new Error('Knight.getArmor is not written yet.');
  }

  /** Returns the knight's own hit modifier plus his fortune's. */
  override getHitModifier(): number {
    throw new Error('Knight.getHitModifier is not written yet.');
  }

  /**
   * Returns the fortune's die if the knight has a fortune with a die.
   * Otherwise, returns his own die.
   */
  override getDamageDie(): DiceType {
    throw new Error('Knight.getDamageDie is not written yet.');
  }

  /**
   * Returns the knight's row of a roster, such as `Osric,30,14,2,D8,5`.
   * Fortune and damage do not change the row.
   */
  toCSV(): string {
    throw new Error('Knight.toCSV is not written yet.');
  }
}
