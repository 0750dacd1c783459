import type { FortuneRecord } from './attributes.js';
import { Fortune } from './fortune.js';
import type { Knight } from './knight.js';
import type { Mob, MobView } from './mob.js';

/** A KnightCondition stores a knight's health and fortune card, so that a save or an undo can restore them. */
export interface KnightCondition {
  readonly id: number;
  readonly hp: number;
  readonly fortune: FortuneRecord | null;
  /** The fortune card added this much health (`Knight.hpFromFortune`). The number is negative for a bad card. */
  readonly granted: number;
}

export function conditionOf({ id, hp, activeFortune, hpFromFortune }: Knight): KnightCondition {
  return { id, hp, fortune: activeFortune ? { ...activeFortune } : null, granted: hpFromFortune };
}

export function restoreCondition(knight: Knight, { hp, fortune, granted }: KnightCondition): void {
  knight.activeFortune = undefined;
  // Taking a card sets `hpFromFortune`. First give the knight the health at which that value will equal `granted`.
  const hpBefore = granted === 0 ? 0 : Math.max(1, 1 - granted);
  knight.addDamage(knight.hp - hpBefore);
  if (fortune) knight.activeFortune = new Fortune(fortune);
  knight.addDamage(knight.hp - hp);
}

/** Damages an unhurt fighter until its health equals `view.hp`, and returns the fighter. */
export function wounded<T extends Mob>(fighter: T, view: MobView): T {
  fighter.addDamage(view.maxHp - view.hp);
  return fighter;
}
