import { checkArgument, checkOptions } from '../../../core/arguments.js';
import { runToEnd } from '../../../core/jobs.js';
import { type GameRecords, hittingFaces, type MobRecord, PARTY_SIZE } from '../model/attributes.js';
import { meanRoll, might } from '../model/damage.js';
import { recordsOf } from '../model/game-data.js';
import { packStats } from './battlefield.js';
import { Chance } from './chance.js';
import { type Odds, oddsOf, type PartyMember, Simulator } from './estimate.js';

export const USUAL_TOP = 5;
const MAX_TOP = 100;
export const WANTED_MARGIN = 0.005;

/** If there are at most this many knights, every possible party is tried. Thirty knights make 27,405 parties. */
const WHOLE_ROSTER = 30;
/** With many knights, only the strongest ON_TRIAL are tested. Parties are made from the best SHORTLIST of those. */
const ON_TRIAL = 500;
const SHORTLIST = 20;
/** A knight's strength is estimated against at most this many kinds of monster. */
const SAMPLE = 32;

/** `measure` simulates at most about this many attacks in total. Only very long battles reach this limit. */
const MEASURING_WORK = 4_000_000_000;
const BATCH = 1000;

interface RankedParty extends Odds {
  /** This lists the knights' ids, in the party's order. */
  readonly party: readonly number[];
}

/** A Ranking is the answer of `bestParties`. */
export interface Ranking {
  /** The best party comes first. */
  readonly parties: readonly RankedParty[];
  /** The parties were made from this many knights. From a long list, only the best knights are used. */
  readonly considered: number;
  /** `tried` counts the parties that were tried, and `battles` counts all the battles that were simulated. */
  readonly tried: number;
  readonly battles: number;
}

/** BestOptions are the options of `bestParties`. */
export interface BestOptions {
  /** This many parties are reported. The default is 5. */
  readonly top?: number;
  readonly seed?: string;
}

type Party = readonly (PartyMember & { readonly id: number })[];

/**
 * Finds the parties that are likeliest to win the first battle of a quest. The same seed gives the same answer.
 *
 * @example
 * ```js
 * import { bestParties, CSVGameData } from 'underhall/knights';
 *
 * console.log(bestParties(CSVGameData.parse(), { top: 1 }).parties[0].party); // [ 2, 9, 11, 13 ]
 * ```
 */
export function bestParties(records: GameRecords, options: BestOptions = {}): Ranking {
  return runToEnd(rankingParties(records, options));
}

/** Does the work of `bestParties` in small steps. After each step it yields its progress, from 0 to 1. */
export function* rankingParties(records: GameRecords, options: BestOptions = {}): Generator<number, Ranking> {
  checkOptions(options, '{ top: 3 }');
  const { top = USUAL_TOP, seed = '' } = options;
  const { knights, monsters, fortunes } = recordsOf(records);
  checkArgument(knights.length && monsters.length, 'A battle needs at least one knight and one monster.');
  checkArgument(
    Number.isInteger(top) && top >= 1 && top <= MAX_TOP,
    `The number of parties to list must be from 1 to ${MAX_TOP}.`,
  );
  const simulator = new Simulator(monsters, fortunes, seed);
  const sample = monsters.filter((_, index) => index % Math.ceil(monsters.length / SAMPLE) === 0);
  const strongest: Party = knights
    .map((knight, index) => ({
      id: index + 1,
      figures: packStats(knight),
      might: might({ ...knight, hp: knight.maxHp }, sample, roughDamage),
    }))
    .sort((a, b) => b.might - a.might);
  const start = knights.length > WHOLE_ROSTER ? 0.3 : 0;
  const pool = start > 0 ? yield* stage(0, start, shortlist(simulator, strongest, seed)) : strongest;

  const parties = [...choices(pool, Math.min(PARTY_SIZE, pool.length))];
  for (const party of parties) party.sort((a, b) => a.id - b.id);
  const winners = yield* stage(start, 0.8, race(simulator, parties, top, seed));
  const ranked = yield* stage(0.8, 1, measure(simulator, winners));
  return { parties: ranked, considered: pool.length, tried: parties.length, battles: simulator.battles };
}

/** Estimates an attack's relative damage. The 0.5 keeps it above 0, because a fortune card may make a hit possible. */
function roughDamage(attacker: MobRecord, defender: MobRecord): number {
  return (hittingFaces(attacker.hitModifier, defender.armor) + 0.5) * meanRoll(attacker);
}

/** Finds the best knights, by comparing parties that each have four copies of one knight. */
function* shortlist(simulator: Simulator, strongest: Party, seed: string): Generator<number, Party> {
  const trials = strongest.slice(0, ON_TRIAL).map((knight) => Array.from({ length: PARTY_SIZE }, () => knight));
  const winners = yield* race(simulator, trials, SHORTLIST, seed);
  return winners.flatMap((party) => party.slice(0, 1));
}

/** Measures each party's odds in new battles. The results from `race` are too high, because winners are often lucky. */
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

/** Yields every way to choose `size` of the first `among` items. Choices that use only early items come first. */
function* choices<T>(items: readonly T[], size: number, among: number = items.length): Generator<T[]> {
  if (size === 0) return yield [];
  for (let last = size - 1; last < among; last++) {
    for (const others of choices(items, size - 1, last)) yield [...others, items[last] as T];
  }
}

/** Runs one part of a job, and converts that part's progress to the range from `from` to `to`. */
function* stage<T>(from: number, to: number, job: Generator<number, T>): Generator<number, T> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** `race` compares parties in stages, called heats. Each party fights this many battles per heat, in LAPS batches. */
const HEATS = [32, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192];
const LAPS = 8;

/** One heat (a stage of `race`) has about this many battles in total. `race` drops the worst parties to fit. */
const HEAT_BATTLES = 80_000;
/** A heat (a stage of `race`) skips its remaining batches of battles after it has simulated this many attacks. */
const HEAT_WORK = 150_000_000;

/** When `race` drops parties to save time, it keeps at least this many more parties than the caller asked for. */
const SPARE = 4;

interface Entry<T> {
  readonly party: readonly T[];
  wins: number;
}

/**
 * Finds the best parties, and yields its progress from 0 to 1. `places` says how many to return. Weak parties are
 * dropped early, so most battles compare the strong ones. In a tie, the party that is earlier in the list wins.
 */
function* race<T extends PartyMember>(
  simulator: Simulator,
  parties: readonly (readonly T[])[],
  places: number,
  seed: string,
): Generator<number, (readonly T[])[]> {
  let entries: Entry<T>[] = parties.map((party) => ({ party, wins: 0 }));
  let fought = 0;
  const heatBattles = HEAT_BATTLES * Math.ceil(parties.length / 2500);
  for (const [heat, battles] of HEATS.entries()) {
    if (heat > 0) entries = contenders(entries, places, fought);
    entries = entries.slice(0, Math.max(places + SPARE, heatBattles / battles));
    if (entries.length <= places) break;
    const limit = simulator.work + HEAT_WORK;
    for (let lap = 0; lap < LAPS && simulator.work < limit; lap++) {
      // Give every party the same monsters and fortune cards, so that no party gets luckier draws than another.
      const encounters = Chance.fromSeed(seed, `race: ${heat} ${lap}`).next();
      for (const [index, entry] of entries.entries()) {
        entry.wins += simulator.wins(entry.party, battles / LAPS, new Chance(encounters));
        if (battles > 256 || index % 32 === 0) yield (heat + (lap + index / entries.length) / LAPS) / HEATS.length;
      }
      fought += battles / LAPS;
    }
    entries.sort((a, b) => b.wins - a.wins);
  }
  return entries.slice(0, places).map(({ party }) => party);
}

/** Keeps only the parties that could still be among the best `places`, allowing for the margin of error. */
function contenders<T>(ranked: readonly Entry<T>[], places: number, battles: number): Entry<T>[] {
  const last = oddsOf(ranked[places - 1]?.wins ?? 0, battles);
  return ranked.filter(({ wins }) => {
    const { win, margin } = oddsOf(wins, battles);
    return win + margin >= last.win - last.margin;
  });
}
