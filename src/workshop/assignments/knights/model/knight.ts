import type { DiceType } from './dice.js';
import type { Fortune } from './fortune.js';
import { Mob } from './mob.js';

/** A knight is a mob who also has an id, experience points (XP) and perhaps a fortune. */
export class Knight extends Mob {
  readonly #id: number;
  #xp: number;
  #fortune: Fortune | undefined;

  /** Makes a knight who has no damage and no fortune. */
  constructor(id: number, name: string, maxHP: number, armor: number, hitModifier: number, die: DiceType, xp: number) {
    super(name, maxHP, armor, hitModifier, die);
    this.#id = id;
    this.#xp = xp;
  }

  /** Returns the knight's id. */
  getId(): number {
    return this.#id;
  }

  /** Returns the knight's XP. */
  getXP(): number {
    return this.#xp;
  }

  /** Adds `amount` to the XP, and changes nothing else. */
  addXP(amount: number): void {
    this.#xp += amount;
  }

  /** Returns the knight's fortune, or undefined if he has none. */
  getActiveFortune(): Fortune | undefined {
    return this.#fortune;
  }

  /** Replaces the knight's fortune. With undefined, he has none. His damage stays the same. */
  setActiveFortune(fortune: Fortune | undefined): void {
    this.#fortune = fortune;
  }

  /** Returns the knight's own maximum health plus his fortune's. */
  override getMaxHP(): number {
    return super.getMaxHP() + (this.#fortune?.getMaxHP() ?? 0);
  }

  /** Returns the knight's own armor plus his fortune's. */
  override getArmor(): number {
    return super.getArmor() + (this.#fortune?.getArmor() ?? 0);
  }

  /** Returns the knight's own hit modifier plus his fortune's. */
  override getHitModifier(): number {
    return super.getHitModifier() + (this.#fortune?.getHitModifier() ?? 0);
  }

  /** Returns the fortune's die if the knight has a fortune with a die. Otherwise, returns his own die. */
  override getDamageDie(): DiceType {
    return this.#fortune?.getDamageDie() ?? super.getDamageDie();
  }

  /** Returns the knight's row of a roster, such as `Osric,30,14,2,D8,5`. Fortune and damage do not change the row. */
  toCSV(): string {
    // The methods of Mob give the figures without the fortune.
    const ownFigures = [super.getMaxHP(), super.getArmor(), super.getHitModifier(), super.getDamageDie()];
    return [this.getName(), ...ownFigures, this.#xp].join(',');
  }
}
