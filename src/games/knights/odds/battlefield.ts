import { hittingFaces } from '../model/attributes.js';
import { MAX_ROUNDS } from '../model/combat-engine.js';
import { advance, choose, chosen, output } from './draws.js';
import { drawThreats, threatTable } from './threats.js';

/**
 * A packed copy of `CombatEngine` that reports only who won. Place both sides, fight, and place the next.
 *
 * Fighters have seats in the order in which they attack: 0 to 3 for knights, 4 to 7 for monsters. A side is named by
 * its first seat, 0 or 4. A schedule is a 32-bit set of attacks: a byte for each of four rounds, a bit for each seat.
 * Sizes are literals, because a bundler turns named constants into variables that the inner loop would have to load.
 */
export class Battlefield {
  /** Rounds times fighters, over all battles: a measure of work that needs no clock. */
  work = 0;
  readonly #table = threatTable();

  // As attackers, by seat.
  readonly #hitModifier = new Int32Array(8);
  readonly #sides = new Int32Array(8);
  /** All that an attack needs, in one number: from the low end, five bits of reach, five of sides, the best total. */
  readonly #weapon = new Int32Array(8);

  // As defenders, by place: like seats, but with the standing kept together so that a target is one uniform draw.
  readonly #hp = new Int32Array(8);
  readonly #armor = new Int32Array(8);
  readonly #seat = new Int32Array(8);

  placeKnight(seat: number, hp: number, armor: number, hitModifier: number, sides: number): void {
    this.#hitModifier[seat] = hitModifier;
    this.#sides[seat] = sides;
    this.#hp[seat] = hp;
    this.#armor[seat] = armor;
    this.#seat[seat] = seat;
  }

  placeMonster(seat: number, hp: number, armor: number, hitModifier: number, sides: number): void {
    this.placeKnight(4 + seat, hp, armor, hitModifier, sides);
  }

  /** Fights with so many of each side, from 32 random bits, and says whether the knights won. */
  fight(knights: number, monsters: number, seed: number): boolean {
    const table = this.#table;
    const weapons = this.#weapon;
    const hp = this.#hp;
    const armor = this.#armor;
    // The generator's period is short, so each battle is reseeded.
    let random = seed | 0;
    let foes = packFoes(knights, monsters);
    let alive = everyRound(((1 << knights) - 1) | (((1 << monsters) - 1) << 4));
    this.#arm(0, monsters);
    this.#arm(4, knights);

    // Eight rounds at a time, which divides the limit.
    for (let round = 0; round < MAX_ROUNDS; round += 8) {
      // Few battles last this long, so the ordinary ones never pay for the check.
      if (round % 64 === 56 && this.#hopeless(foesOf(foes, 4), foesOf(foes, 0), MAX_ROUNDS - round)) break;
      this.work += 8 * (knights + monsters);

      // 1. Schedule the attacks that could hit. Empty seats draw too: a loop of fixed length is quicker.
      let schedule = 0;
      let nextSchedule = 0;
      for (let seat = 0; seat < 8; seat++) {
        random = advance(random);
        const rounds = drawThreats(table, reachOf(weapons[seat] as number), output(random));
        schedule |= inRounds(rounds & 15) << seat;
        nextSchedule |= inRounds(rounds >> 4) << seat;
      }
      schedule &= alive;

      for (let half = 0; half < 2; half++, schedule = nextSchedule & alive) {
        while (schedule !== 0) {
          // 2. Take the next attack off the schedule.
          const seat = firstSeat(schedule);
          const side = seat & 4;
          const weapon = weapons[seat] as number;
          schedule &= schedule - 1;
          random = advance(random);

          // 3. One draw picks the target, the D20's face and the damage. As a function, this step is 5% slower.
          const aim = choose(output(random) >>> 5, foesOf(foes, side));
          const roll = choose(aim, reachOf(weapon));
          const blow = choose(roll, sidesOf(weapon));
          const target = (side ^ 4) | chosen(aim);
          const total = bestTotalOf(weapon) - chosen(roll);
          // All ones for a hit and zero for a miss, so that there is no branch to mispredict.
          const hit = ((armor[target] as number) - total) >> 31;
          const left = ((hp[target] as number) - ((chosen(blow) + 1) & hit)) | 0;
          hp[target] = left;
          if (left > 0) continue;

          // 4. The target falls, and loses the attacks that were scheduled for him.
          foes -= 1 << side;
          const standing = foesOf(foes, side);
          if (standing === 0) return side === 0;
          alive &= ~everyRound(1 << this.#remove(target, (side ^ 4) + standing));
          schedule &= alive;
        }
      }
    }
    return false;
  }

  /** Fills a fallen defender's place from his side's last, and returns the seat that he had. */
  #remove(place: number, last: number): number {
    const seat = this.#seat[place] as number;
    this.#hp[place] = this.#hp[last] as number;
    this.#armor[place] = this.#armor[last] as number;
    this.#seat[place] = this.#seat[last] as number;
    return seat;
  }

  /** Gives each seat its reach: the faces of the D20 that hit the worst armored foe. Fixed loops are the quickest. */
  #arm(side: number, foes: number): void {
    const enemy = side ^ 4;
    let weakest = this.#armor[enemy] as number;
    for (let foe = 1; foe < 4; foe++) weakest = lesser(weakest, this.#armor[enemy + lesser(foe, foes - 1)] as number);
    for (let seat = side; seat < side + 4; seat++) {
      const modifier = this.#hitModifier[seat] as number;
      const reach = hittingFaces(modifier, weakest);
      this.#weapon[seat] = reach | ((this.#sides[seat] as number) << 5) | ((20 + modifier) << 10);
    }
  }

  /** Whether some monster would outlast the rounds left even if every knight who can hit it dealt his most. */
  #hopeless(knights: number, monsters: number, roundsLeft: number): boolean {
    for (let monster = 4; monster < 4 + monsters; monster++) {
      let most = 0;
      for (let knight = 0; knight < knights; knight++) {
        const seat = this.#seat[knight] as number;
        const faces = hittingFaces(this.#hitModifier[seat] as number, this.#armor[monster] as number);
        if (faces > 0) most += this.#sides[seat] as number;
      }
      if (most * roundsLeft < (this.#hp[monster] as number)) return true;
    }
    return false;
  }
}

/** How many foes each side has left, in four bits apiece. */
function packFoes(knights: number, monsters: number): number {
  return monsters | (knights << 4);
}

function foesOf(packed: number, side: number): number {
  return (packed >> side) & 7;
}

function reachOf(weapon: number): number {
  return weapon & 31;
}

function sidesOf(weapon: number): number {
  return (weapon >> 5) & 31;
}

function bestTotalOf(weapon: number): number {
  return weapon >> 10;
}

/** The schedule in which these seats attack in all four rounds. */
function everyRound(seats: number): number {
  return Math.imul(seats, 0x01010101);
}

/** The schedule in which seat 0 attacks in the rounds that these four bits name. */
function inRounds(rounds: number): number {
  return Math.imul(rounds, 0x00204081) & 0x01010101;
}

function firstSeat(schedule: number): number {
  return (31 - Math.clz32(schedule & -schedule)) & 7;
}

/** `Math.min` without a branch. */
function lesser(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}
