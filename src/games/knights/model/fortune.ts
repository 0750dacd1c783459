import type { Attributes, DiceType, FortuneRecord } from './attributes.js';

/** A fortune as the player sees it. */
export interface FortuneView {
  readonly name: string;
  readonly hpBonus: number;
  readonly armorBonus: number;
  readonly hitBonus: number;
  readonly damageDie: DiceType | null;
}

/** A card that a knight carries for one quest. Its figures add to his, and its die, if any, replaces his. */
export class Fortune implements Attributes {
  readonly name: string;
  readonly maxHp: number;
  readonly armor: number;
  readonly hitModifier: number;
  readonly damageDie: DiceType | null;

  constructor(record: FortuneRecord) {
    this.name = record.name;
    this.maxHp = record.maxHp;
    this.armor = record.armor;
    this.hitModifier = record.hitModifier;
    this.damageDie = record.damageDie;
  }

  /** The card as plain data. */
  observe(): FortuneView {
    const { name, maxHp, armor, hitModifier, damageDie } = this;
    return { name, hpBonus: maxHp, armorBonus: armor, hitBonus: hitModifier, damageDie };
  }
}
