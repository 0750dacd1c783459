import { checkOptions } from '../../../core/arguments.js';
import { InputError } from '../../../core/errors.js';
import { runToEnd } from '../../../core/jobs.js';
import { figure } from '../../../core/text/format.js';
import { checkRecord, type FortuneRecord, type MobRecord, PARTY_SIZE } from '../model/attributes.js';
import { holdsFortune } from '../model/knight.js';
import type { MobView } from '../model/mob.js';
import { Battlefield, NO_FORTUNE, type PackedStats, packStats } from './battlefield.js';
import { Chance } from './chance.js';

export const USUAL_BATTLES = 100_000;
const MAX_BATTLES = 100_000_000;

/** An estimate stops after this many attacks, unless the caller asks for an exact number of battles. */
const WORK_BUDGET = 30_000_000;
const BATCH = 100;

/** A 95% confidence interval extends this many standard errors to each side of the estimate. */
const Z = 1.96;

/** Odds are the outcome of many simulated battles. */
export interface Odds {
  readonly battles: number;
  /** This is the fraction of the battles that the party won. A draw is not a win. */
  readonly win: number;
  /** The true chance is within this margin of `win`, with 95% confidence. */
  readonly margin: number;
}

/** A Matchup is a party and the monsters that it may meet. */
export interface Matchup {
  /** The party has one to four knights, in order, with their present health. */
  readonly party: readonly MobView[];
  /** Each battle picks monsters at random from this list: at least one, and at most one for each knight. */
  readonly monsters: readonly MobRecord[];
  /** Before each battle, every knight who holds no fortune (a card that changes stats) gets a random one of these. */
  readonly fortunes?: readonly FortuneRecord[];
}

/** OddsOptions are the options of `estimateOdds`. */
export interface OddsOptions {
  /** Exactly this many battles are fought. The default is 100,000, or fewer if they are very long. */
  readonly battles?: number;
  readonly seed?: string;
}

/**
 * Estimates a party's chance of winning its next battle. The same seed gives the same answer.
 *
 * @example
 * ```js
 * import { CSVGameData, estimateOdds } from 'underhall/knights';
 *
 * const { knights, monsters, fortunes } = CSVGameData.parse();
 * console.log(estimateOdds({ party: knights.slice(0, 4), monsters, fortunes }).win > 0.5); // true
 * ```
 */
export function estimateOdds(matchup: Matchup, options: OddsOptions = {}): Odds {
  return runToEnd(estimating(matchup, options));
}

/** Does the work of `estimateOdds` in small steps. After each step it yields its progress, from 0 to 1. */
export function* estimating(matchup: Matchup, options: OddsOptions = {}): Generator<number, Odds> {
  checkOptions(options, '{ battles: 1000 }');
  const { battles, seed = '' } = options;
  const { monsters, fortunes = [] } = matchup;
  const party = matchup.party.map(memberOf);
  const wanted = battles ?? USUAL_BATTLES;
  if (party.length < 1 || party.length > PARTY_SIZE) throw new InputError('A party has one to four knights.');
  if (!monsters?.length) throw new InputError('A battle needs at least one kind of monster.');
  if (!Number.isInteger(wanted) || wanted < 1 || wanted > MAX_BATTLES) {
    throw new InputError(`The number of battles must be from 1 to ${figure(MAX_BATTLES)}.`);
  }
  const budget = battles === undefined ? WORK_BUDGET : Number.POSITIVE_INFINITY;
  const simulator = new Simulator(monsters, fortunes, seed);
  let wins = 0;
  while (simulator.battles < wanted && simulator.work < budget) {
    wins += simulator.wins(party, Math.min(BATCH, wanted - simulator.battles));
    yield simulator.battles / wanted;
  }
  return oddsOf(wins, simulator.battles);
}

/** Converts a knight for the simulator. If the knight has no `hp` field, he starts with full health. */
function memberOf(knight: MobView): PartyMember {
  return { figures: packStats(checkRecord(knight, 'knight'), knight.hp), holdsFortune: holdsFortune(knight) };
}

/** Returns the win rate and its margin of error. Wilson's formula keeps the margin above 0 even at 0% or 100%. */
export function oddsOf(wins: number, battles: number): Odds {
  const win = wins / battles;
  const margin = (Z * Math.sqrt(wins * (1 - win) + Z ** 2 / 4)) / (battles + Z ** 2);
  return { battles, win, margin };
}

export interface PartyMember {
  readonly figures: PackedStats;
  /** This is true if the stats already include a fortune card's bonuses. The knight then gets no other card. */
  readonly holdsFortune?: boolean;
}

/** Setting up a battle takes about as long as this many attacks. */
const LINE_UP_WORK = 20;

/** A Simulator repeatedly simulates the first battle of a classic quest, and counts a party's wins. */
export class Simulator {
  battles = 0;
  readonly #monsters: readonly PackedStats[];
  readonly #fortunes: readonly PackedStats[];
  readonly #field = new Battlefield('classic');
  readonly #attacks: Chance;
  readonly #encounters: Chance;

  constructor(monsters: readonly MobRecord[], fortunes: readonly FortuneRecord[], seed: string) {
    this.#monsters = monsters.map((monster) => packStats(checkRecord(monster, 'monster')));
    this.#fortunes = fortunes.length ? fortunes.map((card) => packStats(checkRecord(card, 'fortune'))) : [NO_FORTUNE];
    this.#attacks = Chance.fromSeed(seed, 'odds: attacks');
    this.#encounters = Chance.fromSeed(seed, 'odds: encounters');
  }

  /** Returns the work done so far: the number of simulated attacks, plus a fixed amount for preparing each battle. */
  get work(): number {
    return this.#field.work + this.battles * LINE_UP_WORK;
  }

  /** Returns how many of the battles the party wins. `encounters` picks the random fortune cards and monsters. */
  wins(party: readonly PartyMember[], battles: number, encounters: Chance = this.#encounters): number {
    let wins = 0;
    for (let battle = 0; battle < battles; battle++) if (this.#battle(party, encounters)) wins++;
    this.battles += battles;
    return wins;
  }

  #battle(party: readonly PartyMember[], encounters: Chance): boolean {
    const field = this.#field;
    field.knights = 0;
    field.monsters = 0;
    for (const { figures, holdsFortune } of party) {
      const fortune = this.#fortunes[encounters.below(this.#fortunes.length)];
      if (figures.hp > 0) field.addKnight(figures, holdsFortune ? NO_FORTUNE : fortune);
    }
    for (let count = 1 + encounters.below(party.length); count > 0; count--) {
      field.addMonster(this.#monsters[encounters.below(this.#monsters.length)] as PackedStats);
    }
    field.random = this.#attacks.next();
    return field.knights > 0 && field.fight();
  }
}
