import { checkOptions } from '../../../core/arguments.js';
import { InputError } from '../../../core/errors.js';
import { runToEnd } from '../../../core/jobs.js';
import { figure } from '../../../core/text/format.js';
import { checkRecord, type FortuneRecord, type MobRecord, PARTY_SIZE } from '../model/attributes.js';
import { holdsFortune } from '../model/knight.js';
import type { MobView } from '../model/mob.js';
import { Battlefield, type Figures, figuresOf, NO_FORTUNE } from './battlefield.js';
import { Chance } from './chance.js';

export const USUAL_BATTLES = 100_000;
const MAX_BATTLES = 100_000_000;

/** An estimate stops after this many attacks, unless the caller asks for an exact number of battles. */
const WORK_BUDGET = 30_000_000;
const BATCH = 100;

/** A 95% interval reaches this many standard errors to each side. */
const Z = 1.96;

/** Odds are the outcome of many simulated battles. */
export interface Odds {
  readonly battles: number;
  /** This is the share of the battles that the party won. A stand-off is not a win. */
  readonly win: number;
  /** The true chance is within this margin of `win`, with 95% confidence. */
  readonly margin: number;
}

/** A Matchup is a party and the monsters that it may meet. */
export interface Matchup {
  /** The party has one to four knights, in order, with their present health. */
  readonly party: readonly MobView[];
  /** Each battle draws from these kinds: at least one monster, and at most as many as the party has knights. */
  readonly monsters: readonly MobRecord[];
  /** Before each battle, every knight who holds no fortune draws one of these. */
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

/** Does the work of `estimateOdds` in small steps. After each step it yields the share of the work that is done. */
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

/** A knight's record has no `hp`, so a knight who is given as a record counts as unhurt. */
function memberOf(knight: MobView): PartyMember {
  return { figures: figuresOf(checkRecord(knight, 'knight'), knight.hp), holdsFortune: holdsFortune(knight) };
}

/** The margin is that of Wilson's interval, which stays above 0 even when every battle is won, or every one is lost. */
export function oddsOf(wins: number, battles: number): Odds {
  const win = wins / battles;
  const margin = (Z * Math.sqrt(wins * (1 - win) + Z ** 2 / 4)) / (battles + Z ** 2);
  return { battles, win, margin };
}

export interface PartyMember {
  readonly figures: Figures;
  /** A knight whose figures already include a fortune does not draw another. */
  readonly holdsFortune?: boolean;
}

/** Setting up a battle takes about as long as this many attacks. */
const LINE_UP_WORK = 20;

/** A Simulator sends parties into the first battle of a classic quest, over and over. */
export class Simulator {
  battles = 0;
  readonly #monsters: readonly Figures[];
  readonly #fortunes: readonly Figures[];
  readonly #field = new Battlefield('classic');
  readonly #attacks: Chance;
  readonly #encounters: Chance;

  constructor(monsters: readonly MobRecord[], fortunes: readonly FortuneRecord[], seed: string) {
    this.#monsters = monsters.map((monster) => figuresOf(checkRecord(monster, 'monster')));
    this.#fortunes = fortunes.length ? fortunes.map((card) => figuresOf(checkRecord(card, 'fortune'))) : [NO_FORTUNE];
    this.#attacks = Chance.fromSeed(seed, 'odds: attacks');
    this.#encounters = Chance.fromSeed(seed, 'odds: encounters');
  }

  /** Work is counted in attacks. */
  get work(): number {
    return this.#field.work + this.battles * LINE_UP_WORK;
  }

  /** Returns how many of the battles the party wins. `encounters` draws the fortunes and the monsters. */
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
      field.addMonster(this.#monsters[encounters.below(this.#monsters.length)] as Figures);
    }
    field.random = this.#attacks.next();
    return field.knights > 0 && field.fight();
  }
}
