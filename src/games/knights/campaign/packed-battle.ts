// A packed copy of a campaign's `Battle`. A forecast needs a million attacks and `CombatEngine` makes an event of each,
// so this tracks only health. Tests compare its results with real play.
import { PARTY_SIZE, SIDES, SURE_HIT } from '../model/attributes.js';
import type { MobView } from '../model/mob.js';
import { choose, chosen } from '../odds/draws.js';
import { coordinate } from './lattice.js';

export interface PackedMob {
  hp: number;
  readonly maxHp: number;
  readonly armor: number;
  readonly hitModifier: number;
  readonly sides: number;
  /** Which of a round's rolls is his, so that he rolls the same whatever happens to the others. */
  readonly seat: number;
}

/** The knights have the first seats, and the monsters the rest. */
const SEATS = 2 * PARTY_SIZE;

export function pack({ hp, maxHp, armor, hitModifier, damageDie }: MobView, seat: number): PackedMob {
  // With `| 0`, V8 stores these as integers even if the view had floats, which would slow every fighter of this shape.
  return {
    hp: hp | 0,
    maxHp: maxHp | 0,
    armor: armor | 0,
    hitModifier: hitModifier | 0,
    sides: SIDES[damageDie],
    seat,
  };
}

/** Quicker than a spread. */
export function copy({ hp, maxHp, armor, hitModifier, sides, seat }: PackedMob): PackedMob {
  return { hp, maxHp, armor, hitModifier, sides, seat };
}

/**
 * Fights until one side is empty, felling the monsters in their order. The dice are a lattice point's coordinates, from
 * `dimension` on. Returns about how many attacks that took: a measure of work that needs no clock.
 */
export function fight(knights: PackedMob[], monsters: PackedMob[], point: number, dimension: number): number {
  let attacks = 0;
  for (let round = dimension; knights.length > 0 && monsters.length > 0; round += SEATS) {
    attacks += knights.length + monsters.length;
    const target = monsters[0] as PackedMob;
    let { hp } = target;
    let turn = 0;
    while (turn < knights.length && hp > 0) {
      const knight = knights[turn++] as PackedMob;
      hp -= damage(knight, target, coordinate(point, round + knight.seat));
    }
    target.hp = hp;
    if (hp <= 0) {
      remove(monsters, 0);
      attackAtRandom(knights, turn, monsters, point, round);
    }
    attackAtRandom(monsters, 0, knights, point, round);
  }
  return attacks;
}

/** Each attacker from `first` on strikes any of the foes who stand. */
function attackAtRandom(attackers: PackedMob[], first: number, foes: PackedMob[], point: number, round: number): void {
  for (let turn = first; turn < attackers.length && foes.length > 0; turn++) {
    const attacker = attackers[turn] as PackedMob;
    const aim = choose(coordinate(point, round + attacker.seat), foes.length);
    const defender = foes[chosen(aim)] as PackedMob;
    defender.hp -= damage(attacker, defender, aim);
    if (defender.hp <= 0) remove(foes, chosen(aim));
  }
}

/** One draw rolls both the D20 and the damage die. */
function damage(attacker: PackedMob, defender: PackedMob, draw: number): number {
  const roll = choose(draw, 20);
  const face = chosen(roll) + 1;
  // All ones if the total beats the armor or the face is a sure hit, and else zero. An `if` would be mispredicted.
  const hit = ((defender.armor - attacker.hitModifier - face) | (SURE_HIT - 1 - face)) >> 31;
  return (chosen(choose(roll, attacker.sides)) + 1) & hit;
}

/** Quicker than `splice`, which makes an array of what it removes. */
export function remove<T>(list: T[], place: number): void {
  for (let next = place + 1; next < list.length; next++) list[next - 1] = list[next] as T;
  list.pop();
}
