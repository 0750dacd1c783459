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

/** In attacks: enough for the usual number of ordinary battles, and a moment's work whatever the data. */
const WORK_BUDGET = 30_000_000;
const BATCH = 100;

/** A 95% interval reaches this many standard errors to each side. */
const Z = 1.96;

/** The outcome of many simulated battles. */
export interface Odds {
  readonly battles: number;
  /** The share of the battles that the party won. A stand-off is not a win. */
  readonly win: number;
  /** Half the width of the 95% interval. */
  readonly margin: number;
}

/** A party, and what it may meet. */
export interface Matchup {
  /** One to four knights in party order, with their present health. */
  readonly party: readonly MobView[];
  /** The kinds to draw from: one monster, up to as many as the party has knights. */
  readonly monsters: readonly MobRecord[];
  /** Each knight first draws one of these. One whose view shows a fortune already draws none. */
  readonly fortunes?: readonly FortuneRecord[];
}

/** How `estimateOdds` goes about it. */
export interface OddsOptions {
  /** Exactly this many. Left out, 100,000, or fewer if they are very long. */
  readonly battles?: number;
  readonly seed?: string;
}

/** The party's chance of winning its next battle. The same seed gives the same answer. */
export function estimateOdds(matchup: Matchup, options: OddsOptions = {}): Odds {
  return runToEnd(estimating(matchup, options));
}

/** `estimateOdds` in small steps, after each of which it yields the share that is done. */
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

/** The margin is Wilson's, which unlike the textbook one doesn't shrink to nothing when every battle goes one way. */
export function oddsOf(wins: number, battles: number): Odds {
  const win = wins / battles;
  const margin = (Z * Math.sqrt(wins * (1 - win) + Z ** 2 / 4)) / (battles + Z ** 2);
  return { battles, win, margin };
}
