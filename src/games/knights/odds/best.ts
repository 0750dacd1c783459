import { checkOptions } from '../../../core/arguments.js';
import { InputError } from '../../../core/errors.js';
import { runToEnd } from '../../../core/jobs.js';
import { type GameRecords, type KnightRecord, PARTY_SIZE } from '../model/attributes.js';
import { recordsOf } from '../model/game-data.js';
import { figuresOf } from './battlefield.js';
import { type Odds, oddsOf } from './estimate.js';
import { race } from './race.js';
import { type PartyMember, Simulator } from './simulator.js';
import { byStrength } from './strength.js';

export const USUAL_TOP = 5;
const MAX_TOP = 100;
export const WANTED_MARGIN = 0.005;

/** Every party of a roster this large is tried: 27,405 of them. */
const WHOLE_ROSTER = 30;
/** From a larger one the strongest get a trial, and the best of those make the shortlist. */
const ON_TRIAL = 500;
const SHORTLIST = 20;

/** The work shared among the reported parties. Only dozens of them, with battles of hundreds of rounds, use it up. */
const MEASURING_WORK = 4_000_000_000;
const BATCH = 1000;

interface RankedParty extends Odds {
  /** The knights' ids, in party order. */
  readonly party: readonly number[];
}

/** What `bestParties` found. */
export interface Ranking {
  /** Best first. */
  readonly parties: readonly RankedParty[];
  /** How many knights the parties were made from. Fewer than the roster has means that a shortlist was used. */
  readonly considered: number;
  /** How many parties were tried. */
  readonly tried: number;
  /** How many battles it took in all. */
  readonly battles: number;
}

/** What to ask `bestParties` for. */
export interface BestOptions {
  /** How many parties to report. */
  readonly top?: number;
  readonly seed?: string;
}

interface Candidate extends KnightRecord, PartyMember {
  readonly id: number;
}

type Party = readonly Candidate[];

/** The parties of four likeliest to win the first battle of a quest, from a `GameData` or its records. A seed keeps its answer. */
export function bestParties(records: GameRecords, options: BestOptions = {}): Ranking {
  return runToEnd(rankingParties(records, options));
}

/** `bestParties` in small steps, after each of which it yields the share that is done. */
export function* rankingParties(records: GameRecords, options: BestOptions = {}): Generator<number, Ranking> {
  checkOptions(options, '{ top: 3 }');
  const { top = USUAL_TOP, seed = '' } = options;
  const { knights, monsters, fortunes } = recordsOf(records);
  if (!knights.length || !monsters.length) throw new InputError('A battle needs at least one knight and one monster.');
  if (!Number.isInteger(top) || top < 1 || top > MAX_TOP) {
    throw new InputError(`The number of parties to list must be from 1 to ${MAX_TOP}.`);
  }
  const simulator = new Simulator(monsters, fortunes, seed);
  const roster = knights.map((knight, index) => ({ ...knight, id: index + 1, figures: figuresOf(knight) }));
  const strongest = byStrength(roster, monsters);
  const start = roster.length > WHOLE_ROSTER ? 0.3 : 0;
  const pool = start > 0 ? yield* stage(0, start, shortlist(simulator, strongest, seed)) : strongest;

  const parties = [...choices(pool, Math.min(PARTY_SIZE, pool.length))];
  for (const party of parties) party.sort((a, b) => a.id - b.id);
  const winners = yield* stage(start, 0.8, race(simulator, parties, top, seed));
  const ranked = yield* stage(0.8, 1, measure(simulator, winners));
  return { parties: ranked, considered: pool.length, tried: parties.length, battles: simulator.battles };
}

/** Tries each knight in a party of four of himself. */
function* shortlist(simulator: Simulator, strongest: Party, seed: string): Generator<number, Party> {
  const trials = strongest.slice(0, ON_TRIAL).map((knight) => Array.from({ length: PARTY_SIZE }, () => knight));
  const winners = yield* race(simulator, trials, SHORTLIST, seed);
  return winners.flatMap((party) => party.slice(0, 1));
}

/** Fresh battles, so that the luck that won a party its place is no part of its figure. */
function* measure(simulator: Simulator, parties: readonly Party[]): Generator<number, RankedParty[]> {
  const ranked: RankedParty[] = [];
  for (const party of parties) {
    const limit = simulator.work + MEASURING_WORK / parties.length;
    let [wins, battles] = [0, 0];
    let odds: Odds;
    do {
      wins += simulator.wins(party, BATCH);
      battles += BATCH;
      odds = oddsOf(wins, battles);
      yield (ranked.length + Math.min(1, (WANTED_MARGIN / odds.margin) ** 2)) / parties.length;
    } while (odds.margin > WANTED_MARGIN && simulator.work < limit);
    ranked.push({ party: party.map(({ id }) => id), ...odds });
  }
  return ranked.sort((a, b) => b.win - a.win);
}

/** Every way to choose `size` of the first `among` items, those that use only early items first. */
function* choices<T>(items: readonly T[], size: number, among: number = items.length): Generator<T[]> {
  if (size === 0) return yield [];
  for (let last = size - 1; last < among; last++) {
    for (const others of choices(items, size - 1, last)) yield [...others, items[last] as T];
  }
}

/** Runs one part of the job, and reports its progress as a stretch of the whole. */
function* stage<T>(from: number, to: number, job: Generator<number, T>): Generator<number, T> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}
