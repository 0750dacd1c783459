// A bot that meets one puzzle ten times tends to do the same thing ten times. That is one piece of evidence, not ten.
// So the intervals and the tests here count distinct puzzles, and never games.
import type { GameName } from '../../catalog.js';
import type { Forfeit, GameResult } from './protocol.js';
import { signTest, sum, wilsonInterval } from './statistics.js';

/** The highest allowed chance, in a whole run, of reporting a difference between two bots that are equally good. */
const LEVEL = 0.05;

export interface Measure {
  readonly field: 'wasted' | 'score';
  readonly heading: string;
  /** 1 if a higher value is better, and -1 if a lower value is better. */
  readonly sign: 1 | -1;
  /** The value to use for a game that has no score or other measure. Without `otherwise`, such a game is ignored. */
  readonly otherwise?: number;
}

const WASTED: Measure = { field: 'wasted', heading: 'Moves wasted', sign: -1 };
const SCORE: Measure = { field: 'score', heading: 'Score', sign: 1, otherwise: 0 };

export const MEASURES: Readonly<Record<GameName, Measure>> = {
  caves: WASTED,
  tunnel: WASTED,
  knights: SCORE,
  expedition: SCORE,
};

export interface Played extends GameResult {
  /** The game's number in the run, counted from 1. */
  readonly game: number;
  /** Identifies the puzzle: games of the same puzzle have the same text. */
  readonly puzzle: string;
}

export interface Entrant {
  readonly bot: string;
  readonly results: readonly Played[];
}

/** Counts the puzzles on which one bot did better than another, and those on which it did worse. */
export interface Comparison {
  readonly better: number;
  readonly worse: number;
  readonly p: number;
  readonly significant: boolean;
}

type ByMeasure<T> = Readonly<Partial<Record<Measure['field'], T>>>;

/** One bot's row in the results. `wasted` or `score` is the average over its games, or null if no game has one. */
export interface Standing extends ByMeasure<number | null> {
  /** Bots are numbered from 1, in the order of the command line. */
  readonly number: number;
  readonly bot: string;
  readonly games: number;
  readonly puzzles: number;
  readonly wins: number;
  readonly interval: readonly [low: number, high: number];
  readonly forfeits: Readonly<Partial<Record<Forfeit['reason'], number>>>;
  readonly versus: readonly ({ readonly number: number; readonly wins: Comparison } & ByMeasure<Comparison>)[];
}

/** Divides `LEVEL` by the number of tests (two per pair of bots), as some pass by luck: Bonferroni's correction. */
export function levelAmong(bots: number): number {
  return LEVEL / (bots * (bots - 1));
}

export function standingsOf(entrants: readonly Entrant[], { field, sign, otherwise }: Measure): Standing[] {
  const level = levelAmong(entrants.length);
  const measureOf = ({ measure }: Played): number | undefined => measure ?? otherwise;
  return entrants.map(({ bot, results }, place) => {
    const known = results.flatMap((result) => measureOf(result) ?? []);
    const wins = results.filter(({ won }) => won).length;
    const repeats = totalsByPuzzle(results, () => 1);
    const forfeits: Partial<Record<Forfeit['reason'], number>> = {};
    for (const { forfeit } of results) if (forfeit) forfeits[forfeit.reason] = (forfeits[forfeit.reason] ?? 0) + 1;
    const against = ({ results: theirs }: Entrant, other: number) => ({
      number: other + 1,
      wins: compare(results, theirs, ({ won }) => Number(won), 1, level),
      [field]: compare(results, theirs, measureOf, sign, level),
    });
    return {
      number: place + 1,
      bot,
      games: results.length,
      puzzles: repeats.length,
      wins,
      interval: results.length > 0 ? wilsonInterval(wins / results.length, trialsIn(repeats)) : [0, 1],
      [field]: known.length > 0 ? sum(known) / known.length : null,
      forfeits,
      versus: entrants.flatMap((rival, other) => (other === place ? [] : against(rival, other))),
    };
  });
}

/**
 * Kish's effective sample size, from the number of times that each puzzle was played. It is the number of puzzles if
 * all were played equally often, and less if a few of them make up most of the games.
 */
function trialsIn(repeats: readonly number[]): number {
  return sum(repeats) ** 2 / sum(repeats.map((times) => times ** 2));
}

function totalsByPuzzle(results: readonly Played[], amountOf: (result: Played) => number): number[] {
  const totals = new Map<string, number>();
  for (const result of results) totals.set(result.puzzle, (totals.get(result.puzzle) ?? 0) + amountOf(result));
  return [...totals.values()];
}

/** Compares two bots puzzle by puzzle. Only games with the same seed are compared, so both bots had the same luck. */
function compare(
  ours: readonly Played[],
  theirs: readonly Played[],
  figureOf: (result: Played) => number | undefined,
  sign: number,
  level: number,
): Comparison {
  const theirFigures = new Map(theirs.map((result) => [result.game, figureOf(result)]));
  const leads = totalsByPuzzle(ours, (result) => {
    const [our, their] = [figureOf(result), theirFigures.get(result.game)];
    return our === undefined || their === undefined ? 0 : sign * (our - their);
  });
  const better = leads.filter((lead) => lead > 0).length;
  const worse = leads.filter((lead) => lead < 0).length;
  const p = signTest(better, worse);
  return { better, worse, p, significant: p < level };
}
