// Quick judgements from averages, with no dice.
import type { FortuneRecord } from '../model/attributes.js';
import type { FortuneView } from '../model/fortune.js';
import type { MobView } from '../model/mob.js';
import { meanDamage } from './constants.js';
import { byUrgency, type Menace } from './threat.js';

/** What a monster means to this very party. */
export function menace(party: readonly MobView[], monster: MobView): Menace {
  let [dealt, taken] = [0, 0];
  for (const knight of party) {
    dealt += meanDamage(knight, monster);
    taken += meanDamage(monster, knight);
  }
  return { harm: taken / party.length, rounds: monster.hp / dealt };
}

/** The standing monsters, in the order that costs the party least. */
export function bestOrder(party: readonly MobView[], monsters: readonly MobView[]): MobView[] {
  return monsters
    .filter(({ hp }) => hp > 0)
    .map((monster) => ({ monster, menace: menace(party, monster) }))
    .sort((a, b) => byUrgency(a.menace, b.menace))
    .map(({ monster }) => monster);
}

/** About how much damage a knight deals to such monsters before he falls. */
export function might(knight: MobView, monsters: readonly MobView[]): number {
  let [dealt, taken] = [0, 0];
  for (const monster of monsters) {
    dealt += meanDamage(knight, monster);
    taken += meanDamage(monster, knight);
  }
  return (knight.hp * dealt) / taken;
}

/** A knight without a fortune, as he would be with this one. */
export function withFortune(knight: MobView, card: FortuneRecord): MobView {
  return {
    name: knight.name,
    hp: Math.max(1, knight.hp + card.maxHp),
    maxHp: Math.max(1, knight.maxHp + card.maxHp),
    armor: knight.armor + card.armor,
    hitModifier: knight.hitModifier + card.hitModifier,
    damageDie: card.damageDie ?? knight.damageDie,
  };
}

export function cardOf({ name, hpBonus, armorBonus, hitBonus, damageDie }: FortuneView): FortuneRecord {
  return { name, maxHp: hpBonus, armor: armorBonus, hitModifier: hitBonus, damageDie };
}
