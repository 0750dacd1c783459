import { hittingFaces, type MobRecord, SIDES, SURE_HIT } from './attributes.js';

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
