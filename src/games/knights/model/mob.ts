import { checkArgument } from '../../../core/arguments.js';
import type { Attributes, DiceType, MobRecord } from './attributes.js';
import { checkRecord } from './checks.js';

/** A monster or a knight as the player sees it now. */
export interface MobView extends MobRecord {
  readonly hp: number;
}

/** Something that fights and can be hurt. Every monster is one. */
export class Mob implements Attributes {
  readonly name: string;
  /** Its figures when nothing alters them. */
  protected readonly base: MobRecord;
  protected damage = 0;

  constructor(record: MobRecord) {
    checkRecord(record, 'monster');
    const { name, maxHp, armor, hitModifier, damageDie } = record;
    this.name = name;
    this.base = { name, maxHp, armor, hitModifier, damageDie };
  }

  get maxHp(): number {
    return this.base.maxHp;
  }

  get armor(): number {
    return this.base.armor;
  }

  get hitModifier(): number {
    return this.base.hitModifier;
  }

  get damageDie(): DiceType {
    return this.base.damageDie;
  }

  /** Health left, never below 0. */
  get hp(): number {
    return this.maxHp - this.damage;
  }

  /** Whether it is still in the fight. */
  get standing(): boolean {
    return this.hp > 0;
  }

  /** Takes health away, down to 0. A negative amount heals, up to the maximum. */
  addDamage(amount: number): void {
    checkArgument(typeof amount === 'number' && !Number.isNaN(amount), 'Damage must be a number.');
    this.damage = Math.min(this.maxHp, Math.max(0, this.damage + amount));
  }

  /** Heals it fully. */
  resetDamage(): void {
    this.damage = 0;
  }

  /** A fresh, unhurt one of the same kind. */
  copy(): Mob {
    return new Mob(this.base);
  }

  /** Its figures as they stand, as plain data. */
  observe(): MobView {
    const { name, hp, maxHp, armor, hitModifier, damageDie } = this;
    return { name, hp, maxHp, armor, hitModifier, damageDie };
  }
}
