// This folder measures the chance of winning a battle, by simulating it many times. `CombatEngine` is too slow for
// that, so `Battlefield` repeats the same rules on an array of integers. Tests check that the two classes agree.
import { checkArgument } from '../../../core/arguments.js';
import { type Attributes, hittingFaces, SIDES, SURE_HIT } from '../model/attributes.js';
import { MAX_ROUNDS } from '../model/combat-engine.js';
import type { RulesName } from '../model/rules.js';
import { advance } from './chance.js';

/** PackedStats describe a fighter or a fortune card. `sides` is the damage die's size, or 0 if there is no die. */
export interface PackedStats {
  readonly hp: number;
  readonly maxHp: number;
  readonly armor: number;
  readonly hitModifier: number;
  readonly sides: number;
}

/** Throws `InputError` if a stat is too big for the 32-bit integers of `Battlefield`. */
export function packStats({ maxHp, armor, hitModifier, damageDie }: Attributes, hp = maxHp): PackedStats {
  const fits = (figure: number, most: number): boolean => Number.isInteger(figure) && Math.abs(figure) <= most;
  checkArgument(
    fits(hp, 1e9) && fits(armor, 1e6) && fits(hitModifier, 1e6),
    'Odds need whole numbers: health within a billion, and armor and hit modifiers within a million.',
  );
  return { hp, maxHp, armor, hitModifier, sides: damageDie ? SIDES[damageDie] : 0 };
}

export const NO_FORTUNE = packStats({ maxHp: 0, armor: 0, hitModifier: 0, damageDie: null });

/** A Battlefield simulates battles without events. It removes defeated fighters, and keeps the rest for later. */
export class Battlefield {
  /** `knights` and `monsters` count the living fighters. Set a count to 0 to remove all the fighters of that side. */
  knights = 0;
  monsters = 0;
  /** This counts the attacks simulated so far. Callers limit it instead of time, to get the same result everywhere. */
  work = 0;
  /** This is the state of the random number generator (chance.ts). Each battle continues from the previous state. */
  random = 0;
  /**
   * Each fighter uses five array cells: health, armor, hit modifier, sides of the die, and full health. The knights
   * start at index 0, and the monsters at index 32. The code writes 5 and 32 directly, because a bundler (a build tool)
   * would turn named constants into variables, which are slower.
   */
  readonly #cells = new Int32Array(64);
  readonly #isCampaign: boolean;

  /**
   * Under the campaign's rules, a high roll always hits, and rounds are unlimited. In each round the knights attack the
   * first monster. If that monster is defeated, the knights who have not attacked yet pick random targets.
   */
  constructor(rules: RulesName) {
    this.#isCampaign = rules === 'campaign';
  }

  addKnight(knight: PackedStats, fortune = NO_FORTUNE): void {
    this.#place(5 * this.knights++, knight, fortune);
  }

  addMonster(monster: PackedStats): void {
    this.#place(32 + 5 * this.monsters++, monster, NO_FORTUNE);
  }

  healKnights(share: number): void {
    for (let knight = 0; knight < 5 * this.knights; knight += 5) {
      const maxHp = this.#cells[knight + 4] as number;
      this.#cells[knight] = Math.min(maxHp, (this.#cells[knight] as number) + Math.ceil(maxHp * share));
    }
  }

  /** Fights to the end, and returns whether the knights won. Each side must have at least one fighter. */
  fight(): boolean {
    // Every 40 rounds, stop a classic battle that can't be won. MAX_ROUNDS is a multiple of 40, so it is never passed.
    for (let rounds = 40; this.#fightRounds(40); rounds += 40) {
      if (!this.#isCampaign && this.#isHopeless(rounds)) break;
    }
    return this.monsters === 0;
  }

  /** Fights at most this many rounds, and returns whether both sides still have fighters. */
  #fightRounds(rounds: number): boolean {
    const cells = this.#cells;
    const highestMiss = (this.#isCampaign ? SURE_HIT - 1 : 20) | 0;
    const sideThatAims = this.#isCampaign ? 0 : -1;
    let random = this.random | 0;
    let attackers = this.knights | 0;
    let defenders = this.monsters | 0;

    // In each round the knights attack, and then the monsters. `side` is the attackers' start in `cells`: 0 or 32.
    for (let half = 0, side = 0; half < 2 * rounds && attackers > 0; half++, side ^= 32) {
      this.work += attackers;
      let targets = side === sideThatAims ? 1 : defenders;
      for (let attacker = side, end = side + 5 * attackers; attacker < end; attacker += 5) {
        // One random number picks the target, the roll of the 20-sided die, and the damage.
        random = advance(random);
        const aim = choose(random >>> 5, targets);
        const roll = choose(aim, 20);
        const target = ((side ^ 32) + 5 * chosen(aim)) | 0;
        const face = chosen(roll) + 1;
        const damage = chosen(choose(roll, cells[attacker + 3] as number)) + 1;
        const shortfall = ((cells[target + 1] as number) - face - (cells[attacker + 2] as number)) | 0;
        // `hit` is -1 (all bits 1) for a hit and 0 for a miss, so `damage & hit` is the damage. An `if` is slower.
        const hit = (shortfall | (highestMiss - face)) >> 31;
        const left = ((cells[target] as number) - (damage & hit)) | 0;
        cells[target] = left;
        if (left > 0) continue;
        defenders = this.#remove(target);
        targets = defenders;
        if (defenders === 0) break;
      }
      const nextAttackers = defenders;
      defenders = attackers;
      attackers = nextAttackers;
    }
    this.random = random;
    return attackers > 0;
  }

  #place(first: number, fighter: PackedStats, fortune: PackedStats): void {
    const cells = this.#cells;
    cells[first] = Math.max(1, fighter.hp + fortune.hp);
    cells[first + 1] = fighter.armor + fortune.armor;
    cells[first + 2] = fighter.hitModifier + fortune.hitModifier;
    cells[first + 3] = fortune.sides || fighter.sides;
    cells[first + 4] = fighter.maxHp + fortune.maxHp;
  }

  /** Removes the fighter at index `fallen` by moving later fighters forward. Returns how many that side has left. */
  #remove(fallen: number): number {
    const cells = this.#cells;
    const left = fallen < 32 ? --this.knights : --this.monsters;
    for (let cell = fallen, end = (fallen & 32) + 5 * left; cell < end; cell++) cells[cell] = cells[cell + 5] as number;
    return left;
  }

  /** Returns whether some monster would survive until MAX_ROUNDS, even if the knights always dealt maximum damage. */
  #isHopeless(rounds: number): boolean {
    const cells = this.#cells;
    for (let monster = 32; monster < 32 + 5 * this.monsters; monster += 5) {
      let most = 0;
      for (let knight = 0; knight < 5 * this.knights; knight += 5) {
        const faces = hittingFaces(cells[knight + 2] as number, cells[monster + 1] as number);
        if (faces > 0) most += cells[knight + 3] as number;
      }
      if (most * (MAX_ROUNDS - rounds) < (cells[monster] as number)) return true;
    }
    return false;
  }
}

/**
 * Multiplies a random fraction (the low 27 bits) by the number of options, at most 20. The top 5 bits of the result are
 * the chosen option, which `chosen` reads. The low 27 bits are random enough to use for another choice.
 */
function choose(fraction: number, options: number): number {
  return Math.imul(fraction & 0x7ffffff, options);
}

function chosen(choice: number): number {
  return choice >>> 27;
}
