import { PARTY_SIZE } from '../attributes.js';
import { MAX_ROUNDS } from '../combat-engine.js';
import type { Chance } from './chance.js';

// A fighter is four numbers in a row. The standing knights come first, in order, and the monsters from MONSTERS on.
const HP = 0;
const ARMOR = 1;
const HIT = 2;
const DIE = 3;
const FIGHTER = 4;
const MONSTERS = PARTY_SIZE * FIGHTER;

// A draw is a fraction with this many binary places: the most that can be multiplied by 20 within 32 bits.
const PLACES = 27;
const FRACTION = (1 << PLACES) - 1;
const DRAWS = 2048;

/** `CombatEngine` with nothing to tell but who won. Line up both sides, fight, and line up the next. */
export class Battlefield {
  /** The attacks made so far: a measure of work that needs no clock. */
  attacks = 0;
  readonly #chance: Chance;
  readonly #fighters = new Int32Array(2 * MONSTERS);
  readonly #draws = new Int32Array(DRAWS);
  #used = DRAWS;

  constructor(chance: Chance) {
    this.#chance = chance;
  }

  placeKnight(place: number, hp: number, armor: number, hitModifier: number, sides: number): void {
    const at = place * FIGHTER;
    this.#fighters[at + HP] = hp;
    this.#fighters[at + ARMOR] = armor;
    this.#fighters[at + HIT] = hitModifier;
    this.#fighters[at + DIE] = sides;
  }

  placeMonster(place: number, hp: number, armor: number, hitModifier: number, sides: number): void {
    this.placeKnight(PARTY_SIZE + place, hp, armor, hitModifier, sides);
  }

  /** Fights with so many of each side, and says whether the knights won. */
  fight(knights: number, monsters: number): boolean {
    const fighters = this.#fighters;
    const draws = this.#draws;
    let used = this.#used;
    let first = used;
    for (let round = 1; round <= MAX_ROUNDS && knights > 0 && monsters > 0; round++) {
      if (used > DRAWS - 2 * PARTY_SIZE) {
        this.attacks += used - first;
        this.#chance.fill(draws);
        used = first = 0;
      }
      for (let knight = 0; knight < knights * FIGHTER && monsters > 0; knight += FIGHTER) {
        monsters = attack(fighters, knight, MONSTERS, monsters, draws[used++] as number);
      }
      for (let monster = 0; monster < monsters * FIGHTER && knights > 0; monster += FIGHTER) {
        knights = attack(fighters, MONSTERS + monster, 0, knights, draws[used++] as number);
      }
      // Few battles last this long, so the ordinary ones never pay for the check.
      if (round % 64 === 0 && hopeless(fighters, knights, monsters, MAX_ROUNDS - round)) break;
    }
    this.attacks += used - first;
    this.#used = used;
    return monsters === 0;
  }
}

/** One attack on a side, which returns how many of that side still stand. */
function attack(fighters: Int32Array, attacker: number, side: number, standing: number, draw: number): number {
  // Each multiplication moves one choice into the whole part, and leaves the fraction for the next.
  const aim = Math.imul(draw & FRACTION, standing);
  const roll = Math.imul(aim & FRACTION, 20);
  const blow = Math.imul(roll & FRACTION, fighters[attacker + DIE] as number);
  const defender = side + (aim >>> PLACES) * FIGHTER;
  const total = (roll >>> PLACES) + 1 + (fighters[attacker + HIT] as number);
  // All ones for a hit, zero for a miss. The processor would guess an `if` wrong at every third attack.
  const hit = ((fighters[defender + ARMOR] as number) - total) >> 31;
  const hp = (fighters[defender + HP] as number) - (((blow >>> PLACES) + 1) & hit);
  fighters[defender + HP] = hp;
  if (hp > 0) return standing;
  // The rest close ranks, and keep their order.
  const end = side + (standing - 1) * FIGHTER;
  for (let at = defender; at < end; at++) fighters[at] = fighters[at + FIGHTER] as number;
  return standing - 1;
}

/** Whether some monster would outlast the rounds left even if every knight who can hit it dealt his most. */
function hopeless(fighters: Int32Array, knights: number, monsters: number, roundsLeft: number): boolean {
  for (let monster = MONSTERS; monster < MONSTERS + monsters * FIGHTER; monster += FIGHTER) {
    let most = 0;
    for (let knight = 0; knight < knights * FIGHTER; knight += FIGHTER) {
      const canHit = 20 + (fighters[knight + HIT] as number) > (fighters[monster + ARMOR] as number);
      if (canHit) most += fighters[knight + DIE] as number;
    }
    if (most * roundsLeft < (fighters[monster + HP] as number)) return true;
  }
  return false;
}
