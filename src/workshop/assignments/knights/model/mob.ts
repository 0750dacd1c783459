import type { Attributes } from './attributes.js';
import type { DiceType } from './dice.js';

/** A mob is anything that fights. A monster is a plain Mob, and Knight is a subclass. */
export class Mob implements Attributes {
  readonly #name: string;
  readonly #maxHP: number;
  readonly #armor: number;
  readonly #hitModifier: number;
  readonly #die: DiceType;
  #damage = 0;

  /** Makes a mob that has no damage. */
  constructor(name: string, maxHP: number, armor: number, hitModifier: number, die: DiceType) {
    this.#name = name;
    this.#maxHP = maxHP;
    this.#armor = armor;
    this.#hitModifier = hitModifier;
    this.#die = die;
  }

  /** Returns the mob's name. */
  getName(): string {
    return this.#name;
  }

  /** Returns the health that the mob has when it is unhurt. Damage does not change this number. */
  getMaxHP(): number {
    return this.#maxHP;
  }

  /** Returns the armor. An attack must be greater than this number to hit. */
  getArmor(): number {
    return this.#armor;
  }

  /** Returns the number that the mob adds to the D20 when it attacks. */
  getHitModifier(): number {
    return this.#hitModifier;
  }

  /** Returns the die that the mob rolls for damage. */
  getDamageDie(): DiceType {
    return this.#die;
  }

  /** Returns all the damage that the mob has taken since it was made or healed. */
  getDamage(): number {
    return this.#damage;
  }

  /** Returns `getMaxHP()` minus the damage, also in a subclass that overrides `getMaxHP`. It may be below 0. */
  getHP(): number {
    return this.getMaxHP() - this.#damage;
  }

  /** Adds `amount` to the damage, and changes nothing else. */
  addDamage(amount: number): void {
    this.#damage += amount;
  }

  /** Sets the damage to 0, and changes nothing else. */
  resetDamage(): void {
    this.#damage = 0;
  }

  /** Returns a new, unhurt mob with the same name, figures and die. This mob does not change. */
  copy(): Mob {
    return new Mob(this.#name, this.#maxHP, this.#armor, this.#hitModifier, this.#die);
  }
}
