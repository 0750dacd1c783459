import { type Attributes, checkRecord, type DiceType, type FortuneRecord, type MobRecord } from './attributes.js';

/** A FortuneView is what the player sees of a fortune (a card that changes a knight's stats). */
export interface FortuneView {
  readonly name: string;
  readonly hpBonus: number;
  readonly armorBonus: number;
  readonly hitBonus: number;
  readonly damageDie: DiceType | null;
}

/** A Fortune is a card that a knight holds for a quest. Its numbers add to his stats, and its die replaces his die. */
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

  observe(): FortuneView {
    const { name, maxHp, armor, hitModifier, damageDie } = this;
    return { name, hpBonus: maxHp, armorBonus: armor, hitBonus: hitModifier, damageDie };
  }
}

export function cardOf({ name, hpBonus, armorBonus, hitBonus, damageDie }: FortuneView): FortuneRecord {
  return { name, maxHp: hpBonus, armor: armorBonus, hitModifier: hitBonus, damageDie };
}

/** Adds a fortune card's health bonus to `health`. The result is at least 1, even if the bonus is negative. */
export function healthWith(health: number, card: Attributes): number {
  return Math.max(1, health + card.maxHp);
}

export function applyFortune(knight: MobRecord, card: Attributes): MobRecord {
  return {
    name: knight.name,
    maxHp: healthWith(knight.maxHp, card),
    armor: knight.armor + card.armor,
    hitModifier: knight.hitModifier + card.hitModifier,
    damageDie: card.damageDie ?? knight.damageDie,
  };
}
