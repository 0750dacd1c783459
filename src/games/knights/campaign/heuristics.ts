// Estimates from mean damage, with no dice, for the forecasts and the benchmark's players.
import type { FortuneRecord } from '../model/attributes.js';
import { meanDamage } from '../model/damage.js';
import { applyFortune, healthWith } from '../model/fortune.js';
import type { MobView } from '../model/mob.js';
import { byUrgency, type Menace } from './threat.js';

/** A monster's mean damage a round to this party, and the rounds that the party needs to fell it. */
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
  return Object.assign(applyFortune(knight, card), { hp: healthWith(knight.hp, card) });
}
