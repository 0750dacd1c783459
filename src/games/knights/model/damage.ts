import { hittingFaces, type MobRecord, SIDES, SURE_HIT } from './attributes.js';
import type { MobView } from './mob.js';

export function hitChance(hitModifier: number, armor: number): number {
  return Math.max(21 - SURE_HIT, hittingFaces(hitModifier, armor)) / 20;
}

export function meanRoll({ damageDie }: MobRecord): number {
  return (SIDES[damageDie] + 1) / 2;
}

/** Returns the average damage of one attack, counting misses. Rolls of `SURE_HIT` or more always hit. */
export function meanDamage(attacker: MobRecord, defender: MobRecord): number {
  return hitChance(attacker.hitModifier, defender.armor) * meanRoll(attacker);
}

/** Estimates the damage that a knight deals before these monsters defeat him. `damageOf` gives one attack's average. */
export function might(knight: MobView, monsters: readonly MobRecord[], damageOf = meanDamage): number {
  let [dealt, taken] = [0, 0];
  for (const monster of monsters) {
    dealt += damageOf(knight, monster);
    taken += damageOf(monster, knight);
  }
  return (knight.hp * dealt) / taken;
}
