import { hittingFaces } from '../attributes.js';
import { MAX_ROUNDS } from '../combat-engine.js';
import { drawThreats, threatTable } from './threats.js';

/**
 * `CombatEngine` with nothing to tell but who won. Line up both sides, fight, and line up the next.
 *
 * Fighters have seats in the order in which they attack: 0 to 3 for knights, 4 to 7 for monsters. So a round is a
 * byte with a bit for each seat, and four rounds are a 32-bit word. The sizes are written out as numbers because a
 * bundler turns named constants into variables, which slows the inner loop by half.
 */
export class Battlefield {
  /** The dice drawn so far: a measure of work that needs no clock. */
  work = 0;
  readonly #table = threatTable();

  // As attackers, by seat.
  readonly #hitModifier = new Int32Array(8);
  readonly #sides = new Int32Array(8);
  /** How many faces of the D20 hit the worst armored foe. */
  readonly #reach = new Int32Array(8);

  // As defenders, by place: like seats, but the standing close ranks so that a target is one even draw.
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
    const hitModifier = this.#hitModifier;
    const sides = this.#sides;
    const reach = this.#reach;
    const hp = this.#hp;
    const armor = this.#armor;
    const seats = this.#seat;
    // How many foes each side has left, four bits apiece: shifted by a side's first seat, it gives that side's.
    let foes = monsters | (knights << 4);
    let state = seed | 0;
    let draws = 0;

    this.#measureReach(0, knights, monsters);
    this.#measureReach(4, monsters, knights);

    // The limit is a multiple of eight, so the last stretch ends with the last round.
    for (let round = 0; round < MAX_ROUNDS; round += 8) {
      // Few battles last this long, so the ordinary ones never pay for the check.
      if (round % 64 === 56 && this.#hopeless(foes >> 4, foes & 7, MAX_ROUNDS - round)) break;

      let threats = 0;
      let later = 0;
      for (let side = 0; side <= 4; side += 4) {
        const enemy = side ^ 4;
        for (let place = side + ((foes >> enemy) & 7) - 1; place >= side; place--) {
          const seat = seats[place] as number;
          state = advance(state);
          const pattern = drawThreats(table, reach[seat] as number, stir(state));
          threats |= spread(pattern & 15) << seat;
          later |= spread(pattern >> 4) << seat;
          draws++;
        }
      }

      for (let half = 0; half < 2; half++, threats = later) {
        while (threats !== 0) {
          const seat = (31 - Math.clz32(threats & -threats)) & 7;
          const side = seat & 4;
          threats &= threats - 1;
          state = advance(state);
          draws++;

          // The draw is a fraction of 27 bits, the most that can be multiplied by 20 within 32. Each multiplication
          // moves one choice into the whole part, and leaves the fraction for the next.
          const aim = Math.imul(stir(state) >>> 5, (foes >> side) & 7);
          const roll = Math.imul(aim & 0x7ffffff, reach[seat] as number);
          const blow = Math.imul(roll & 0x7ffffff, sides[seat] as number);
          const target = (side ^ 4) | (aim >>> 27);
          const total = (20 - (roll >>> 27) + (hitModifier[seat] as number)) | 0;
          const hit = ((armor[target] as number) - total) >> 31;
          const left = ((hp[target] as number) - (((blow >>> 27) + 1) & hit)) | 0;
          hp[target] = left;
          if (left > 0) continue;

          foes -= 1 << side;
          const standing = (foes >> side) & 7;
          if (standing === 0) {
            this.work += draws;
            return side === 0;
          }
          // The fallen lose the attacks that were drawn for them.
          const others = ~(0x01010101 << (seats[target] as number));
          threats &= others;
          later &= others;
          const last = (side ^ 4) + standing;
          hp[target] = hp[last] as number;
          armor[target] = armor[last] as number;
          seats[target] = seats[last] as number;
        }
      }
    }
    this.work += draws;
    return false;
  }

  #measureReach(side: number, fighters: number, foes: number): void {
    const enemy = side ^ 4;
    let weakest = this.#armor[enemy] as number;
    for (let foe = 1; foe < foes; foe++) weakest = lesser(weakest, this.#armor[enemy + foe] as number);
    for (let seat = side; seat < side + fighters; seat++) {
      this.#reach[seat] = hittingFaces(this.#hitModifier[seat] as number, weakest);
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

/** Moves four bits apart, one to the bottom of each round's byte. */
function spread(bits: number): number {
  return Math.imul(bits, 0x00204081) & 0x01010101;
}

/** `Math.min` without a branch. */
function lesser(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}

// Within a battle the generator is one number, which can stay in a register: `advance` steps it and `stir` makes a
// draw of it, after the manner of PCG. Its cycle is short, so each battle takes a new start from a `Chance`.

function advance(state: number): number {
  return (Math.imul(state, 0x2c9277b5) + 0x3c6ef35f) | 0;
}

/** The high bits are the best. */
function stir(state: number): number {
  return Math.imul(state ^ (state >>> 15), 0x735a2d97);
}
