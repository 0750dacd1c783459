import type { GameName } from '../../catalog.js';
import type { Forfeit, GameResult } from './protocol.js';
import { signTest, sum, wilsonInterval } from './statistics.js';

const LEVEL = 0.05;

/** A game's own measure of good play. */
export interface Measure {
  readonly field: 'wasted' | 'score';
  readonly heading: string;
  /** 1 if more is better, and -1 if less is. */
  readonly sign: 1 | -1;
  /** What a game with no measure counts as. If left out, it doesn't count. */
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

export interface Entrant {
  readonly bot: string;
  /** In the order of the seeds. */
  readonly results: readonly GameResult[];
}

/** On how many seeds one bot did better than another, and on how many worse. */
export interface Comparison {
  readonly better: number;
  readonly worse: number;
  readonly p: number;
  readonly significant: boolean;
}

type ByMeasure<T> = Readonly<Partial<Record<Measure['field'], T>>>;

/** A bot's row. Its measure is a mean, or null if no game has one. */
export interface Standing extends ByMeasure<number | null> {
  /** Counted from 1, in the order given. */
  readonly number: number;
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  readonly interval: readonly [low: number, high: number];
  readonly forfeits: Readonly<Partial<Record<Forfeit['reason'], number>>>;
  readonly versus: readonly ({ readonly number: number; readonly wins: Comparison } & ByMeasure<Comparison>)[];
}

export function standingsOf(entrants: readonly Entrant[], { field, sign, otherwise }: Measure): Standing[] {
  // Bonferroni's correction: among many pairs, some would differ by luck alone.
  const level = LEVEL / ((entrants.length * (entrants.length - 1)) / 2);
  const columns = entrants.map(({ bot, results }, place) => ({
    number: place + 1,
    bot,
    results,
    wins: results.map(({ won }) => Number(won)),
    measures: results.map(({ measure }) => measure ?? otherwise),
  }));
  return columns.map(({ number, bot, results, wins, measures }) => {
    const known = measures.filter((measure) => measure !== undefined);
    const forfeits: Partial<Record<Forfeit['reason'], number>> = {};
    for (const { forfeit } of results) if (forfeit) forfeits[forfeit.reason] = (forfeits[forfeit.reason] ?? 0) + 1;
    return {
      number,
      bot,
      games: results.length,
      wins: sum(wins),
      interval: wilsonInterval(sum(wins), results.length),
      [field]: known.length > 0 ? sum(known) / known.length : null,
      forfeits,
      versus: columns
        .filter((other) => other.number !== number)
        .map((other) => ({
          number: other.number,
          wins: compare(wins, other.wins, 1, level),
          [field]: compare(measures, other.measures, sign, level),
        })),
    };
  });
}

type Column = readonly (number | undefined)[];

/** Seed by seed, so that the luck of the draw cancels out. */
function compare(ours: Column, theirs: Column, sign: number, level: number): Comparison {
  const leads = ours.map((value, index) => sign * ((value ?? Number.NaN) - (theirs[index] ?? Number.NaN)));
  const better = leads.filter((lead) => lead > 0).length;
  const worse = leads.filter((lead) => lead < 0).length;
  const p = signTest(better, worse);
  return { better, worse, p, significant: p < level };
}
