import { hittingFaces, type MobRecord, SIDES } from '../../src/games/knights/model/attributes.js';
import { MAX_ROUNDS } from '../../src/games/knights/model/combat-engine.js';
import type { MobView } from '../../src/games/knights/model/mob.js';

/**
 * The exact chance that one knight beats one monster. Neither's wounds weaken his blows, so the rounds that each
 * needs to fell the other are independent, and the knight, who strikes first, wins unless he needs more.
 */
export function duelOdds(knight: MobView, monster: MobRecord): number {
  const monsterFalls = fallsByRound(knight, monster, monster.maxHp);
  const knightFalls = fallsByRound(monster, knight, knight.hp);
  let win = 0;
  let standing = 1;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    win += standing * (monsterFalls[round] as number);
    standing -= knightFalls[round] as number;
  }
  return win;
}

/** For each round, the chance that the defender falls in just that one. */
function fallsByRound(attacker: MobRecord, defender: MobRecord, hp: number): number[] {
  const hit = hittingFaces(attacker.hitModifier, defender.armor) / 20;
  const sides = SIDES[attacker.damageDie];
  // The chance of each amount of health left. Place 0 collects the round's falls.
  let health = new Float64Array(hp + 1);
  health[hp] = 1;
  return Array.from({ length: MAX_ROUNDS }, () => {
    const next = new Float64Array(hp + 1);
    for (let left = 1; left <= hp; left++) {
      const chance = health[left] as number;
      (next[left] as number) += chance * (1 - hit);
      for (let damage = 1; damage <= sides; damage++) {
        (next[Math.max(0, left - damage)] as number) += (chance * hit) / sides;
      }
    }
    health = next;
    return next[0] as number;
  });
}
