import type { Attributes } from './attributes.js';
import type { DiceType } from './dice.js';

/**
 * A mob is anything that fights. A monster is a plain Mob, and Knight is a
 * subclass.
 */
export class Mob implements Attributes {
  /** Makes a mob that has no damage. */
  constructor(
    name: string,
    maxHP: number,
    armor: number,
    hitModifier: number,
    die: DiceType,
  ) {
    throw new Error('The constructor of Mob is not written yet.');
  }

  /** Returns the mob's name. */
  getName(): string {
    throw new Error('Mob.getName is not written yet.');
  }

  /**
   * Returns the health that the mob has when it is unhurt. Damage does not
   * change this number.
   */
  getMaxHP(): number {
    throw new Error('Mob.getMaxHP is not written yet.');
  }

  /** Returns the armor. An attack must be greater than this number to hit. */
  getArmor(): number {
    throw new Error('Mob.getArmor is not written yet.');
  }

  /** Returns the number that the mob adds to the D20 when it attacks. */
  getHitModifier(): number {
    throw new Error('Mob.getHitModifier is not written yet.');
  }

  /** Returns the die that the mob rolls for damage. */
  getDamageDie(): DiceType {
    throw new Error('Mob.getDamageDie is not written yet.');
  }

  /**
   * Returns all the damage that the mob has taken since it was made or
   * healed.
   */
  getDamage(): number {
    throw new Error('Mob.getDamage is not written yet.');
  }

  /**
   * Returns `getMaxHP()` minus the damage, also in a subclass that overrides
   * `getMaxHP`. It may be below 0.
   */
  getHP(): number {
    throw new Error('Mob.getHP is not written yet.');
  }

  /** Adds `amount` to the damage, and changes nothing else. */
  addDamage(amount: number): void {
    throw new Error('Mob.addDamage is not written yet.');
  }

  /** Sets the damage to 0, and changes nothing else. */
  resetDamage(): void {
    throw new Error('Mob.resetDamage is not written yet.');
  }

  /**
   * Returns a new, unhurt mob with the same name, figures and die. This mob
   * does not change.
   */
  copy(): Mob {
    throw new Error('Mob.copy is not written yet.');
  }
}
