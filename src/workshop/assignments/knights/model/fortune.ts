import type { Attributes } from './attributes.js';
import type { DiceType } from './dice.js';

/** A fortune is good or bad luck that changes a knight for one quest. */
export class Fortune implements Attributes {
  readonly #name: string;
  readonly #hpBonus: number;
  readonly #armor: number;
  readonly #hitModifier: number;
  readonly #die: DiceType | undefined;

  /** Makes a fortune. Each figure may be 0 or negative, and the die may be left out. */
  constructor(name: string, hpBonus: number, armor: number, hitModifier: number, die?: DiceType) {
    this.#name = name;
    this.#hpBonus = hpBonus;
    this.#armor = armor;
    this.#hitModifier = hitModifier;
    this.#die = die;
  }

  /** Returns the fortune's name. */
  getName(): string {
    return this.#name;
  }

  /** Returns `hpBonus`, which the fortune adds to a knight's maximum health. */
  getMaxHP(): number {
    return this.#hpBonus;
  }

  /** Returns what the fortune adds to a knight's armor. */
  getArmor(): number {
    return this.#armor;
  }

  /** Returns what the fortune adds to a knight's hit modifier. */
  getHitModifier(): number {
    return this.#hitModifier;
  }

  /** Returns the fortune's die, or undefined if it was made without one. */
  getDamageDie(): DiceType | undefined {
    return this.#die;
  }
}
