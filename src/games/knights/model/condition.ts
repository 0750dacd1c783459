import type { FortuneRecord } from './attributes.js';
import { Fortune } from './fortune.js';
import type { Knight } from './knight.js';
import type { Mob, MobView } from './mob.js';

/** A save or an undo keeps a knight's wounds and fortune in this form. */
export interface KnightCondition {
  readonly id: number;
  readonly hp: number;
  readonly fortune: FortuneRecord | null;
  /** This is the knight's `hpFromFortune`. */
  readonly granted: number;
}

export function conditionOf({ id, hp, activeFortune, hpFromFortune }: Knight): KnightCondition {
  return { id, hp, fortune: activeFortune ? { ...activeFortune } : null, granted: hpFromFortune };
}

export function restoreCondition(knight: Knight, { hp, fortune, granted }: KnightCondition): void {
  knight.activeFortune = undefined;
  // The knight takes the fortune again, with just the health at which it gives or takes what it did before.
  const hpBefore = granted === 0 ? 0 : Math.max(1, 1 - granted);
  knight.addDamage(knight.hp - hpBefore);
  if (fortune) knight.activeFortune = new Fortune(fortune);
  knight.addDamage(knight.hp - hp);
}

/** Gives a new fighter the wounds that its view shows, and returns the fighter. */
export function wounded<T extends Mob>(fighter: T, view: MobView): T {
  fighter.addDamage(view.maxHp - view.hp);
  return fighter;
}
