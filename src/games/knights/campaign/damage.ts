import { hittingFaces, type MobRecord, SIDES } from '../model/attributes.js';
import type { MobView } from '../model/mob.js';
import { SURE_HIT } from './constants.js';

export function hitChance(hitModifier: number, armor: number): number {
  return Math.max(21 - SURE_HIT, hittingFaces(hitModifier, armor)) / 20;
}

export function meanRoll({ damageDie }: MobRecord): number {
  return (SIDES[damageDie] + 1) / 2;
}

/** What one attack deals on average, misses included. */
export function meanDamage(attacker: MobRecord, defender: MobRecord): number {
  return hitChance(attacker.hitModifier, defender.armor) * meanRoll(attacker);
}

/** Whether one blow from a standing monster could fell him. */
export function inDanger(knight: MobView, monsters: readonly MobView[]): boolean {
  return monsters.some(({ hp, damageDie }) => hp > 0 && SIDES[damageDie] >= knight.hp);
}
