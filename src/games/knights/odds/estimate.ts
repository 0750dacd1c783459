import { checkOptions } from '../../../core/arguments.js';
import { InputError } from '../../../core/errors.js';
import { runToEnd } from '../../../core/jobs.js';
import { figure } from '../../../core/text/format.js';
import { type FortuneRecord, type MobRecord, PARTY_SIZE } from '../model/attributes.js';
import { checkRecord } from '../model/checks.js';
import { holdsFortune } from '../model/knight.js';
import type { MobView } from '../model/mob.js';
import { figuresOf } from './battlefield.js';
import { type PartyMember, Simulator } from './simulator.js';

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
