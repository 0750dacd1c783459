import { hittingFaces } from '../model/attributes.js';
import { MAX_ROUNDS } from '../model/combat-engine.js';
import { drawThreats, threatTable } from './threats.js';

/**
 * `CombatEngine` with nothing to tell but who won. Line up both sides, fight, and line up the next.
 *
 * Fighters have seats in the order in which they attack: 0 to 3 for knights, 4 to 7 for monsters. So a round is a
 * byte with a bit for each seat, and four rounds are a 32-bit word. Sizes are written out as numbers, because a
 * bundler turns named constants into variables that the inner loop would have to fetch.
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
    // A battle's generator is one number, which can stay in a register: `advance` steps it and `stir` makes a draw
    // of it, after the manner of PCG. Its cycle is short, so each battle is given a new start.
    const advance = (from: number): number => (Math.imul(from, 0x2c9277b5) + 0x3c6ef35f) | 0;
    const stir = (from: number): number => Math.imul(from ^ (from >>> 15), 0x735a2d97);
    // Moves four bits apart, one to the bottom of each round's byte.
    const spread = (bits: number): number => Math.imul(bits, 0x00204081) & 0x01010101;

    const table = this.#table;
    const weapons = this.#weapon;
    const hp = this.#hp;
    const armor = this.#armor;
    const seats = this.#seat;
    // How many foes each side has left, four bits apiece: shifted by a side's first seat, it gives that side's.
    let foes = monsters | (knights << 4);
    let state = seed | 0;
    // The bits of those who stand, in all four rounds of a word.
    let present = Math.imul(((1 << knights) - 1) | (((1 << monsters) - 1) << 4), 0x01010101);

    this.#arm(0, monsters);
    this.#arm(4, knights);

    // The limit is a multiple of eight, so the last stretch ends with the last round.
    for (let round = 0; round < MAX_ROUNDS; round += 8) {
      // Few battles last this long, so the ordinary ones never pay for the check.
      if (round % 64 === 56 && this.#hopeless(foes >> 4, foes & 7, MAX_ROUNDS - round)) break;
      this.work += 8 * (knights + monsters);

      let threats = 0;
      let later = 0;
      // Empty seats are drawn for too: a loop of fixed length is quicker than one that skips them.
      for (let seat = 0; seat < 8; seat++) {
        state = advance(state);
        const pattern = drawThreats(table, (weapons[seat] as number) & 31, stir(state));
        threats |= spread(pattern & 15) << seat;
        later |= spread(pattern >> 4) << seat;
      }
      threats &= present;

      for (let half = 0; half < 2; half++, threats = later & present) {
        while (threats !== 0) {
          const seat = (31 - Math.clz32(threats & -threats)) & 7;
          const side = seat & 4;
          const weapon = weapons[seat] as number;
          threats &= threats - 1;
          state = advance(state);

          // The draw is a fraction of 27 bits, the most that can be multiplied by 20 within 32. Each multiplication
          // moves one choice into the whole part, and leaves the fraction for the next.
          const aim = Math.imul(stir(state) >>> 5, (foes >> side) & 7);
          const roll = Math.imul(aim & 0x7ffffff, weapon & 31);
          const blow = Math.imul(roll & 0x7ffffff, (weapon >> 5) & 31);
          const target = (side ^ 4) | (aim >>> 27);
          const total = (weapon >> 10) - (roll >>> 27);
          // All ones for a hit and zero for a miss, so that there is no branch to guess.
          const hit = ((armor[target] as number) - total) >> 31;
          const left = ((hp[target] as number) - (((blow >>> 27) + 1) & hit)) | 0;
          hp[target] = left;
          if (left > 0) continue;

          foes -= 1 << side;
          const standing = (foes >> side) & 7;
          if (standing === 0) return side === 0;
          // The fallen lose the attacks that were drawn for them.
          present &= ~(0x01010101 << (seats[target] as number));
          threats &= present;
          const last = (side ^ 4) + standing;
          hp[target] = hp[last] as number;
          armor[target] = armor[last] as number;
          seats[target] = seats[last] as number;
        }
      }
    }
    return false;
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

/** `Math.min` without a branch. */
function lesser(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}
