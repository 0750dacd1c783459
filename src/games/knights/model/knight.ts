import { checkArgument } from '../../../core/arguments.js';
import { checkRecord, type KnightRecord, MAX_XP } from './attributes.js';
import { applyFortune, type Fortune, type FortuneView, healthWith } from './fortune.js';
import { Mob, type MobView } from './mob.js';

/** A KnightView is what the player sees of a knight. The stats include the bonuses from level and fortune card. */
export interface KnightView extends MobView {
  readonly id: number;
  readonly xp: number;
  readonly fortune: FortuneView | null;
}

/**
 * A Knight is a Mob (a fighter) on the player's side. He gains XP, and may hold a fortune card that changes his stats.
 *
 * @example
 * ```js
 * import { Fortune, Knight } from 'underhall/knights';
 *
 * const kay = new Knight(1, { name: 'Kay', maxHp: 30, armor: 14, hitModifier: 1, damageDie: 'D8', xp: 0 });
 * kay.activeFortune = new Fortune({ name: 'Feast', maxHp: 5, armor: 0, hitModifier: 0, damageDie: null });
 * kay.addDamage(10);
 * console.log(kay.hp, kay.maxHp); // 25 35
 * ```
 */
export class Knight extends Mob {
  /** The knights are numbered from 1, in the order in which they are listed. */
  readonly id: number;
  #xp = 0;
  #level = 1;
  #fortune: Fortune | undefined;
  #hpFromFortune = 0;

  constructor(id: number, record: KnightRecord) {
    super(checkRecord(record, 'knight'));
    this.id = id;
    this.addXp(record.xp ?? 0);
  }

  get xp(): number {
    return this.#xp;
  }

  /** Each level after the first adds health and 1 to the hit modifier. Under the classic rules the level stays 1. */
  get level(): number {
    return this.#level;
  }

  set level(level: number) {
    this.#level = level;
    this.#updateFigures();
  }

  /** Changing this card changes both health and maximum health, but never takes health down to 0 or up from 0. */
  get activeFortune(): Fortune | undefined {
    return this.#fortune;
  }

  set activeFortune(fortune: Fortune | undefined) {
    // First take away the health that the old card gave. Then add the health that the new card gives.
    const hpWithoutCard = this.standing ? Math.max(1, this.hp - this.#hpFromFortune) : 0;
    const hp = this.standing && fortune ? healthWith(hpWithoutCard, fortune) : hpWithoutCard;
    this.#fortune = fortune;
    this.#hpFromFortune = hp - hpWithoutCard;
    this.#updateFigures();
    this.damage = Math.max(0, this.maxHp - hp);
  }

  /** The fortune card changed health by this much. A bad card leaves at least 1 health, so it may take less. */
  get hpFromFortune(): number {
    return this.#hpFromFortune;
  }

  /** Returns the knight's original stats and current XP, without level, wounds or fortune card. */
  get record(): KnightRecord {
    return { ...this.base, xp: this.#xp };
  }

  addXp(amount: number): void {
    const total = this.#xp + amount;
    checkArgument(Number.isInteger(total) && total >= 0, 'XP is a whole number, and never below 0.');
    this.#xp = Math.min(MAX_XP, total);
  }

  /** Restores a fraction of the knight's maximum health, rounded up. */
  heal(share: number): void {
    this.addDamage(-Math.ceil(this.maxHp * share));
  }

  /** Heals every wound. A knight at full health has the whole of his card's change to health. */
  override resetDamage(): void {
    super.resetDamage();
    this.#hpFromFortune = this.maxHp - this.#maxHpAtLevel;
  }

  override copy(): Knight {
    return new Knight(this.id, this.record);
  }

  override observe(): KnightView {
    return { id: this.id, ...super.observe(), xp: this.#xp, fortune: this.#fortune?.observe() ?? null };
  }

  get #maxHpAtLevel(): number {
    return this.base.maxHp + Math.floor(healthBonus(this.#level, this.base.maxHp));
  }

  /** Works out the stats that the knight fights with: his original stats, then his level, and then his card. */
  #updateFigures(): void {
    const own = { ...this.base, maxHp: this.#maxHpAtLevel, hitModifier: this.base.hitModifier + hitBonus(this.#level) };
    this.figures = this.#fortune ? applyFortune(own, this.#fortune) : own;
  }
}

/** Each level after the first adds 1 to the hit modifier. */
export function hitBonus(level: number): number {
  return level - 1;
}

/** Each level after the first adds a tenth of the starting health. The result is not rounded. */
export function healthBonus(level: number, starting: number): number {
  return (starting * (level - 1)) / 10;
}

/** Returns whether a `Knight` or a `KnightView` holds a fortune card, and so has the card's bonuses in its stats. */
export function holdsFortune(knight: object): boolean {
  return Boolean(knight instanceof Knight ? knight.activeFortune : 'fortune' in knight && knight.fortune);
}
