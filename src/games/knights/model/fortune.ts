import type { Attributes, DiceType, FortuneRecord, MobRecord } from './attributes.js';
import { checkRecord } from './checks.js';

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
    checkRecord(record, 'fortune');
    this.name = record.name;
    this.maxHp = record.maxHp;
    this.armor = record.armor;
    this.hitModifier = record.hitModifier;
    this.damageDie = record.damageDie ?? null;
  }

  /** The card as plain data. */
  observe(): FortuneView {
    const { name, maxHp, armor, hitModifier, damageDie } = this;
    return { name, hpBonus: maxHp, armorBonus: armor, hitBonus: hitModifier, damageDie };
  }
}

/** The inverse of `Fortune.observe`. */
export function cardOf({ name, hpBonus, armorBonus, hitBonus, damageDie }: FortuneView): FortuneRecord {
  return { name, maxHp: hpBonus, armor: armorBonus, hitModifier: hitBonus, damageDie };
}

/** Health, or maximum health, with a fortune's bonus. A bad fortune stops at 1. */
export function healthWith(health: number, card: Attributes): number {
  return Math.max(1, health + card.maxHp);
}

/** A knight's attributes with a fortune. */
export function applyFortune(knight: MobRecord, card: Attributes): MobRecord {
  return {
    name: knight.name,
    maxHp: healthWith(knight.maxHp, card),
    armor: knight.armor + card.armor,
    hitModifier: knight.hitModifier + card.hitModifier,
    damageDie: card.damageDie ?? knight.damageDie,
  };
}
