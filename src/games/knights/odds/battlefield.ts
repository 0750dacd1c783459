// This folder measures the chance of winning a battle, by fighting it many times. `CombatEngine` is too slow for that,
// so `Battlefield` is a packed copy of its rules, which the tests compare with it.
import { checkArgument } from '../../../core/arguments.js';
import { type Attributes, hittingFaces, SIDES, SURE_HIT } from '../model/attributes.js';
import { MAX_ROUNDS } from '../model/combat-engine.js';
import type { RulesName } from '../model/rules.js';
import { advance } from './chance.js';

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

export const NO_FORTUNE = figuresOf({ maxHp: 0, armor: 0, hitModifier: 0, damageDie: null });

/** A Battlefield fights battles without making events. The fallen leave it, and the others stay for the next battle. */
export class Battlefield {
  /** These count the standing fighters of each side. Set one to 0 to clear that side. */
  knights = 0;
  monsters = 0;
  /** This counts the attacks in all battles so far. Unlike a clock, it gives the same measure on every machine. */
  work = 0;
  /** This is the state of the generator in chance.ts. Each battle goes on from where the last one left it. */
  random = 0;
  /**
   * Each fighter has five cells in a row: health, armor, hit modifier, sides of the die, and full health. The knights
   * start at cell 0, and the monsters at cell 32. The code has these as plain numbers, because a bundler would turn
   * named constants into variables, which are slower.
   */
  readonly #cells = new Int32Array(64);
  readonly #isCampaign: boolean;

  /**
   * A campaign's battle has sure hits and no limit on rounds. In each round its knights attack the first monster, and
   * they attack at random only if that monster falls before their turn.
   */
  constructor(rules: RulesName) {
    this.#isCampaign = rules === 'campaign';
  }

  addKnight(knight: Figures, fortune = NO_FORTUNE): void {
    this.#place(5 * this.knights++, knight, fortune);
  }

  addMonster(monster: Figures): void {
    this.#place(32 + 5 * this.monsters++, monster, NO_FORTUNE);
  }

  healKnights(share: number): void {
    for (let knight = 0; knight < 5 * this.knights; knight += 5) {
      const maxHp = this.#cells[knight + 4] as number;
      this.#cells[knight] = Math.min(maxHp, (this.#cells[knight] as number) + Math.ceil(maxHp * share));
    }
  }

  /** Fights to the end, and returns whether the knights won. Each side needs a fighter. */
  fight(): boolean {
    // MAX_ROUNDS is a multiple of 40, and every battle that reaches it is hopeless.
    for (let rounds = 40; this.#fightRounds(40); rounds += 40) {
      if (!this.#isCampaign && this.#isHopeless(rounds)) break;
    }
    return this.monsters === 0;
  }

  /** Fights at most this many rounds, and returns whether both sides still stand. */
  #fightRounds(rounds: number): boolean {
    const cells = this.#cells;
    const highestMiss = (this.#isCampaign ? SURE_HIT - 1 : 20) | 0;
    const sideThatAims = this.#isCampaign ? 0 : -1;
    let random = this.random | 0;
    let attackers = this.knights | 0;
    let defenders = this.monsters | 0;

    // A round has two halves: first the knights attack, and then the monsters. `side` is the attackers' first cell.
    for (let half = 0, side = 0; half < 2 * rounds && attackers > 0; half++, side ^= 32) {
      this.work += attackers;
      let targets = side === sideThatAims ? 1 : defenders;
      for (let attacker = side, end = side + 5 * attackers; attacker < end; attacker += 5) {
        // One random number picks the target, the face of the D20, and the damage.
        random = advance(random);
        const aim = choose(random >>> 5, targets);
        const roll = choose(aim, 20);
        const target = ((side ^ 32) + 5 * chosen(aim)) | 0;
        const face = chosen(roll) + 1;
        const damage = chosen(choose(roll, cells[attacker + 3] as number)) + 1;
        const shortfall = ((cells[target + 1] as number) - face - (cells[attacker + 2] as number)) | 0;
        // `hit` is all ones if the total beats the armor or the face is a sure hit, and else zero. An `if` is slower.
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

  #place(first: number, fighter: Figures, fortune: Figures): void {
    const cells = this.#cells;
    cells[first] = Math.max(1, fighter.hp + fortune.hp);
    cells[first + 1] = fighter.armor + fortune.armor;
    cells[first + 2] = fighter.hitModifier + fortune.hitModifier;
    cells[first + 3] = fortune.sides || fighter.sides;
    cells[first + 4] = fighter.maxHp + fortune.maxHp;
  }

  /** Moves up the fighters who stand behind a fallen one, and returns how many of that side are left. */
  #remove(fallen: number): number {
    const cells = this.#cells;
    const left = fallen < 32 ? --this.knights : --this.monsters;
    for (let cell = fallen, end = (fallen & 32) + 5 * left; cell < end; cell++) cells[cell] = cells[cell + 5] as number;
    return left;
  }

  /** Returns whether some monster would outlast the last round, even if every knight who can hit it dealt his most. */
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
 * Multiplies a random fraction of 27 bits by a number of options, at most 20. The whole part of the result is the
 * option that is chosen, and the fraction that is left is random enough for the next choice.
 */
function choose(fraction: number, options: number): number {
  return Math.imul(fraction & 0x7ffffff, options);
}

function chosen(choice: number): number {
  return choice >>> 27;
}
