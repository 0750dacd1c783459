// This folder measures the chance of winning a battle, by fighting it many times. `CombatEngine` is too slow for that,
// so `Battlefield` is a packed copy of its rules, which the tests compare with it. docs/odds.md explains the method.
import { checkArgument } from '../../../core/arguments.js';
import { type Attributes, hittingFaces, SIDES, SURE_HIT } from '../model/attributes.js';
import { MAX_ROUNDS } from '../model/combat-engine.js';
import type { RulesName } from '../model/rules.js';
import { advance, scramble } from './chance.js';
import { drawThreats, threatTable } from './threats.js';

/** The figures of a fighter or a fortune, with the die as its number of sides. A fortune with no die has 0 sides. */
export interface Figures {
  readonly hp: number;
  readonly maxHp: number;
  readonly armor: number;
  readonly hitModifier: number;
  readonly sides: number;
}

/** Throws `InputError` if a figure would not fit in the 32-bit numbers of a `Battlefield`. */
export function figuresOf({ maxHp, armor, hitModifier, damageDie }: Attributes, hp = maxHp): Figures {
  const fits = (figure: number, most: number): boolean => Number.isInteger(figure) && Math.abs(figure) <= most;
  checkArgument(
    fits(hp, 1e9) && fits(armor, 1e6) && fits(hitModifier, 1e6),
    'Odds need whole numbers: health within a billion, and armor and hit modifiers within a million.',
  );
  return { hp, maxHp, armor, hitModifier, sides: damageDie ? SIDES[damageDie] : 0 };
}

/**
 * A Battlefield fights battles without making events. Place both sides, call `fight`, and then place the next two.
 *
 * Fighters have seats in the order in which they attack: 0 to 3 for knights, and 4 to 7 for monsters. A side is named by
 * its first seat, 0 or 4. A schedule is a set of attacks in 32 bits: a byte for each of four rounds, and a bit for each
 * seat. These sizes are written as numbers, because a bundler turns named constants into variables, which are slower.
 */
export class Battlefield {
  /** This counts the turns in all battles so far. Unlike a clock, it gives the same measure on every machine. */
  work = 0;
  /** These arrays hold the fighters' figures, by seat. After a battle, `hp` is 0 or less for those who fell. */
  readonly hp = new Int32Array(8);
  readonly #armor = new Int32Array(8);
  readonly #hitModifier = new Int32Array(8);
  readonly #sides = new Int32Array(8);
  /** Each weapon packs three numbers, from the low bits up: the reach, the die's sides, and the highest attack total. */
  readonly #weapons = new Int32Array(8);
  readonly #table = threatTable();
  readonly #isCampaign: boolean;

  /**
   * A campaign's battle has sure hits and no limit on rounds. In each round its knights attack the first standing
   * monster, and they attack at random only if that monster falls before their turn.
   */
  constructor(rules: RulesName) {
    this.#isCampaign = rules === 'campaign';
  }

  place(seat: number, hp: number, armor: number, hitModifier: number, sides: number): void {
    this.hp[seat] = hp;
    this.#armor[seat] = armor;
    this.#hitModifier[seat] = hitModifier;
    this.#sides[seat] = sides;
  }

  /** Fights with the given number of each side, and returns whether the knights won. `seed` is 32 random bits. */
  fight(knights: number, monsters: number, seed: number): boolean {
    const table = this.#table;
    const weapons = this.#weapons;
    const hp = this.hp;
    const armor = this.#armor;
    const sureFaces = this.#isCampaign ? 21 - SURE_HIT : 0;
    let random = seed | 0;
    // The low four bits of `foes` count the knights' standing foes, and the next four count the monsters' foes.
    let foes = monsters | (knights << 4);
    // Each hexadecimal digit of `line` is a seat. The standing fighters of a side are kept together, in their order.
    let line = 0x76543210;
    let alive = everyRound(((1 << knights) - 1) | (((1 << monsters) - 1) << 4));
    this.#arm(0, monsters, sureFaces);
    this.#arm(4, knights, sureFaces);

    for (let round = 0; round < MAX_ROUNDS || sureFaces > 0; round += 8) {
      // Few battles last 56 rounds, so most never spend time on this check.
      if (round % 64 === 56 && sureFaces === 0 && this.#isHopeless(knights, monsters, MAX_ROUNDS - round)) break;
      this.work += 8 * (knights + monsters);

      // 1. Schedule the attacks of eight rounds that could hit. Empty seats draw too, as a fixed loop is quicker.
      let schedule = 0;
      let nextSchedule = 0;
      for (let seat = 0; seat < 8; seat++) {
        random = advance(random);
        const rounds = drawThreats(table, (weapons[seat] as number) & 31, scramble(random));
        schedule |= inRounds(rounds & 15) << seat;
        nextSchedule |= inRounds(rounds >> 4) << seat;
      }
      schedule &= alive;

      for (let half = 0; half < 2; half++, schedule = nextSchedule & alive) {
        // The attacks in `aimed` go to the first standing monster.
        let aimed = sureFaces > 0 ? 0x0f0f0f0f : 0;
        while (schedule !== 0) {
          // 2. Take the next attack, which is the lowest bit, off the schedule.
          const attack = schedule & -schedule;
          const turn = 31 - Math.clz32(attack);
          const side = turn & 4;
          const weapon = weapons[turn & 7] as number;
          schedule ^= attack;
          random = advance(random);

          // 3. One random number picks the target, the face of the D20 (counted down from 20), and the damage.
          const aim = choose(scramble(random) >>> 5, aimed & attack ? 1 : (foes >> side) & 7);
          const roll = choose(aim, weapon & 31);
          const blow = choose(roll, (weapon >> 5) & 31);
          const place = 4 * ((side ^ 4) | chosen(aim));
          const target = (line >> place) & 7;
          const total = (weapon >> 10) - chosen(roll);
          // `hit` is all ones for a hit, and zero for a miss. The processor would often guess an `if` wrong.
          const hit = (((armor[target] as number) - total) | (chosen(roll) - sureFaces)) >> 31;
          const left = ((hp[target] as number) - ((chosen(blow) + 1) & hit)) | 0;
          hp[target] = left;
          if (left > 0) continue;

          // 4. The target falls. The fighters behind it move up, and its remaining attacks leave the schedule.
          foes -= 1 << side;
          if (((foes >> side) & 7) === 0) return side === 0;
          const behind = (-1 << place) & (0xffff << (4 * (side ^ 4)));
          line = (line & ~behind) | ((line >> 4) & behind);
          aimed &= ~(0xff << (turn & 24));
          alive &= ~everyRound(1 << target);
          schedule &= alive;
        }
      }
    }
    return false;
  }

  /** Fills in one side's weapons. A fighter's reach is the number of D20 faces that hit the worst armored foe. */
  #arm(side: number, foes: number, sureFaces: number): void {
    const enemy = side ^ 4;
    let weakest = this.#armor[enemy] as number;
    for (let foe = 1; foe < 4; foe++) weakest = lesser(weakest, this.#armor[enemy + lesser(foe, foes - 1)] as number);
    for (let seat = side; seat < side + 4; seat++) {
      const modifier = this.#hitModifier[seat] as number;
      const reach = Math.max(sureFaces, hittingFaces(modifier, weakest));
      this.#weapons[seat] = reach | ((this.#sides[seat] as number) << 5) | ((20 + modifier) << 10);
    }
  }

  /** Returns whether some monster would outlast the rounds that are left, even if every hit dealt its most damage. */
  #isHopeless(knights: number, monsters: number, roundsLeft: number): boolean {
    for (let monster = 4; monster < 4 + monsters; monster++) {
      let most = 0;
      for (let knight = 0; knight < knights; knight++) {
        const faces = hittingFaces(this.#hitModifier[knight] as number, this.#armor[monster] as number);
        if (faces > 0 && (this.hp[knight] as number) > 0) most += this.#sides[knight] as number;
      }
      if (most * roundsLeft < (this.hp[monster] as number)) return true;
    }
    return false;
  }
}

/**
 * Multiplies a random fraction of 27 bits by a number of options, at most 20. The whole part of the result is the
 * option that is chosen, and the fraction that is left is random enough for the next choice.
 */
function choose(fraction: number, options: number): number {
  return Math.imul(fraction & 0x7ffffff, options);
}

function chosen(choice: number): number {
  return choice >>> 27;
}

/** Returns the schedule in which the given seats attack in all four rounds. */
function everyRound(seats: number): number {
  return Math.imul(seats, 0x01010101);
}

/** Returns the schedule in which seat 0 attacks in the given rounds. `rounds` has a bit for each of the four. */
function inRounds(rounds: number): number {
  return Math.imul(rounds, 0x00204081) & 0x01010101;
}

/** This gives the same answer as `Math.min`, but has no branch for the processor to guess wrong. */
function lesser(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}
