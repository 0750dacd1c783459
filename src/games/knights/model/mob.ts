import { checkArgument } from '../../../core/arguments.js';
import { type Attributes, checkRecord, type DiceType, type MobRecord } from './attributes.js';

/** A MobView is what the player sees of a monster or a knight at one moment. */
export interface MobView extends MobRecord {
  readonly hp: number;
}

/** A Mob is anything that fights and can be hurt. Every monster is a Mob, and so is every knight. */
export class Mob implements Attributes {
  readonly name: string;
  /** These are the stats that the Mob was created with. They never change. */
  readonly base: MobRecord;
  /** These are the stats that the Mob fights with. A knight's level and fortune card change them. */
  protected figures: MobRecord;
  protected damage = 0;

  constructor(record: MobRecord) {
    const { name, maxHp, armor, hitModifier, damageDie } = checkRecord(record, 'monster');
    this.name = name;
    this.base = { name, maxHp, armor, hitModifier, damageDie };
    this.figures = this.base;
  }

  get maxHp(): number {
    return this.figures.maxHp;
  }

  get armor(): number {
    return this.figures.armor;
  }

  get hitModifier(): number {
    return this.figures.hitModifier;
  }

  get damageDie(): DiceType {
    return this.figures.damageDie;
  }

  /** Returns the health that is left, which is never below 0. */
  get hp(): number {
    return this.maxHp - this.damage;
  }

  get standing(): boolean {
    return this.hp > 0;
  }

  /** Takes health away, down to 0. A negative amount heals, up to the maximum. */
  addDamage(amount: number): void {
    const total = Math.min(this.maxHp, Math.max(0, this.damage + amount));
    checkArgument(typeof amount === 'number' && total >= 0, 'Damage must be a number.');
    this.damage = total;
  }

  resetDamage(): void {
    this.damage = 0;
  }

  /** Returns a new, unhurt Mob with the same name and original stats. */
  copy(): Mob {
    return new Mob(this.base);
  }

  observe(): MobView {
    const { name, hp, maxHp, armor, hitModifier, damageDie } = this;
    return { name, hp, maxHp, armor, hitModifier, damageDie };
  }
}
