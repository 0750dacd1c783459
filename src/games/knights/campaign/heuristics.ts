// These estimates use average damage and roll no dice. The forecasts and the computer's players use them.
import type { FortuneRecord } from '../model/attributes.js';
import { meanDamage } from '../model/damage.js';
import { applyFortune, healthWith } from '../model/fortune.js';
import type { MobView } from '../model/mob.js';
import { byUrgency, type Menace } from './threat.js';

/** Returns a monster's average damage in a round, and the rounds that this party needs to defeat the monster. */
export function menace(party: readonly MobView[], monster: MobView): Menace {
  let [dealt, taken] = [0, 0];
  for (const knight of party) {
    dealt += meanDamage(knight, monster);
    taken += meanDamage(monster, knight);
  }
  return { harm: taken / party.length, rounds: monster.hp / dealt };
}

/** Returns the living monsters, in the order of attack that costs the party least health. */
export function bestOrder(party: readonly MobView[], monsters: readonly MobView[]): MobView[] {
  return monsters
    .filter(({ hp }) => hp > 0)
    .map((monster) => ({ monster, menace: menace(party, monster) }))
    .sort((a, b) => byUrgency(a.menace, b.menace))
    .map(({ monster }) => monster);
}

/** Returns the knight's stats with this fortune card's bonuses added. The knight must not already hold a card. */
export function withFortune(knight: MobView, card: FortuneRecord): MobView {
  return Object.assign(applyFortune(knight, card), { hp: healthWith(knight.hp, card) });
}
