import { checkArgument } from '../../../core/arguments.js';
import { type Attributes, type DiceType, type FortuneRecord, type KnightRecord, MAX_XP } from './attributes.js';
import { checkRecord } from './checks.js';
import { applyFortune, Fortune, type FortuneView, healthWith } from './fortune.js';
import { Mob, type MobView } from './mob.js';

/** A knight as the player sees him. His figures include his fortune. */
export interface KnightView extends MobView {
  readonly id: number;
  readonly xp: number;
  readonly fortune: FortuneView | null;
}

/** A knight's wounds and fortune, for a save. */
export interface KnightCondition {
  readonly id: number;
  readonly hp: number;
  readonly fortune: FortuneRecord | null;
  /** The health that the fortune really gave or took. */
  readonly granted: number;
}

const NO_FORTUNE: Attributes = { maxHp: 0, armor: 0, hitModifier: 0, damageDie: null };

/** One of the player's knights. His attributes include the fortune that he carries. */
export class Knight extends Mob {
  /** 1, 2, 3… in the roster's order. */
  readonly id: number;
  #xp: number;
  #fortune: Fortune | undefined;
  /** His base attributes with his fortune, kept because every attack reads them. */
  #boosted = this.base;
  // A bad fortune stops at 1 health, and must give back no more than it took, or it would heal.
  #granted = 0;

  constructor(id: number, record: KnightRecord) {
    checkArgument(Number.isInteger(id), 'A Knight takes a whole number as his id, and then his record.');
    checkRecord(record, 'knight');
    super(record);
    this.id = id;
    this.#xp = checkXp(record.xp ?? 0);
  }

  get xp(): number {
    return this.#xp;
  }

  override get maxHp(): number {
    return healthWith(this.ownMaxHp, this.#fortune ?? NO_FORTUNE);
  }

  override get armor(): number {
    return this.#boosted.armor;
  }

  override get hitModifier(): number {
    return this.#boosted.hitModifier;
  }

  override get damageDie(): DiceType {
    return this.#boosted.damageDie;
  }

  /** Gaining or losing a fortune moves health with maximum health, but takes neither below 1. */
  get activeFortune(): Fortune | undefined {
    return this.#fortune;
  }

  set activeFortune(fortune: Fortune | undefined) {
    checkArgument(!fortune || fortune instanceof Fortune, 'A knight holds a Fortune: use new Fortune(record).');
    const floor = this.standing ? 1 : 0;
    const own = floor * Math.max(1, this.hp - this.#granted);
    const hp = floor * healthWith(own, fortune ?? NO_FORTUNE);
    this.#hold(fortune);
    this.#granted = hp - own;
    this.#setHp(hp);
  }

  /** What a roster file keeps of him. */
  get record(): KnightRecord {
    return { ...this.base, xp: this.#xp };
  }

  /** @internal What a save keeps besides his record. */
  get condition(): KnightCondition {
    return { id: this.id, hp: this.hp, fortune: this.#fortune ? { ...this.#fortune } : null, granted: this.#granted };
  }

  /** @internal */
  set condition({ hp, fortune, granted }: KnightCondition) {
    this.#hold(fortune ? new Fortune(fortune) : undefined);
    this.#granted = granted;
    this.#setHp(hp);
  }

  addXp(amount: number): void {
    this.#xp = Math.min(MAX_XP, checkXp(this.#xp + amount));
  }

  override resetDamage(): void {
    super.resetDamage();
    this.#granted = this.maxHp - this.ownMaxHp;
  }

  override copy(): Knight {
    return new Knight(this.id, this.record);
  }

  override observe(): KnightView {
    return { id: this.id, ...super.observe(), xp: this.#xp, fortune: this.#fortune?.observe() ?? null };
  }

  /** His maximum health without a fortune. */
  protected get ownMaxHp(): number {
    return super.maxHp;
  }

  #hold(fortune: Fortune | undefined): void {
    this.#fortune = fortune;
    this.#boosted = fortune ? applyFortune(this.base, fortune) : this.base;
  }

  #setHp(hp: number): void {
    this.damage = Math.max(0, this.maxHp - hp);
  }
}

/** Whether the figures of a knight, or of his view, include a fortune. */
export function holdsFortune(knight: object): boolean {
  return Boolean(knight instanceof Knight ? knight.activeFortune : 'fortune' in knight && knight.fortune);
}

function checkXp(xp: number): number {
  checkArgument(Number.isInteger(xp) && xp >= 0, 'XP is a whole number, and never below 0.');
  return xp;
}
