import { count } from '../../core/text/format.js';
import type { Puzzle, PuzzleView } from '../definition.js';
import type { Solver } from '../solver.js';
import type { PlayedGame } from './played-game.js';
import { mostWasteOf, seriesOf } from './series.js';
import { Hindsight, type SearchedTurn, totalWaste, type Verdict } from './verdict.js';

/** A win that wastes more moves than this gets one star. */
export const MOST_WASTED_FOR_TWO = 5;
const MOST_LESSONS = 5;
/** A review suggests at most this many better moves for one mistake, since a long game may have many mistakes. */
const LONGEST_LINE = 40;

/** Par is the fewest moves that win. `moves` is null if no win is known. Unless `proven`, a shorter win may exist. */
export interface Par {
  readonly moves: number | null;
  readonly proven: boolean;
}

export interface Score extends PuzzleView {
  /** Par (the fewest moves that win) is null while showing it could reveal that a teleport is hidden. */
  readonly par: Par | null;
  readonly wasted: number;
  /** If this is false, the player may have wasted more moves than `wasted` says. */
  readonly proven: boolean;
  /** A win has from 1 to 3 stars, and any other game has none. */
  readonly stars: number;
  readonly hints: number;
  readonly undoneDeaths: number;
}

interface ReviewedMove {
  readonly number: number;
  readonly move: string;
  readonly wasted: number;
  /** If this move was wasteful, `better` is a move that would have wasted nothing. */
  readonly better: string | null;
  /** The first moves of a winning plan that begins with `better`. */
  readonly line?: readonly string[];
  /** Says whether a hidden teleport helped or harmed the player on this move. Luck never counts as waste. */
  readonly luck: 'good' | 'bad' | null;
  /** Describes the move's waste and luck in words. It is empty for a move that needs no comment. */
  readonly remark: string;
}

export interface Review extends Score {
  readonly turns: readonly ReviewedMove[];
  /** The lessons are the few moves that cost most or had the worst luck, in the order in which they were played. */
  readonly lessons: readonly ReviewedMove[];
}

/** The result is above 0 if the first score is the better one. Scores of games that are not won are all equal. */
export function compareScores(a: Score, b: Score): number {
  if (a.stars !== b.stars || a.stars === 0) return a.stars - b.stars;
  return b.wasted - a.wasted || b.hints - a.hints || b.moves - a.moves;
}

/** Checks whether a win has missed its third star only because the searches stopped before they had a proof. */
export function lacksOnlyProof({ status, wasted, hints, stars }: Score): boolean {
  return status === 'won' && wasted === 0 && hints === 0 && stars < 3;
}

/** Builds a game's review from the search results. No win from the last position is shorter than `boundAtEnd`. */
export function summarize(
  solver: Solver<Puzzle>,
  { view, turns, hints, undoneDeaths }: PlayedGame<Puzzle>,
  searched: readonly SearchedTurn[],
  found: Par | null,
  boundAtEnd: number,
): Review {
  const { status, moves } = view;
  const safeWin = status === 'won' && !turns.some((turn) => turn.unsafe);
  const par = safeWin && found?.proven === false ? { ...found, moves: Math.min(found.moves ?? moves, moves) } : found;

  // Avoiding a hidden teleport can look like waste. So a win in par (the fewest moves) always counts as no waste.
  const perfect = safeWin && par?.proven && par.moves === moves;
  const hindsight = new Hindsight(searched);
  const wasted = perfect ? 0 : totalWaste(searched, hindsight, boundAtEnd);
  const mostWasted = perfect ? 0 : seriesOf(searched).reduce((sum, each) => sum + mostWasteOf(each, hindsight), 0);
  // Where no safe win exists, there is no best move to compare the player's move with.
  const isExact = perfect || (wasted === mostWasted && searched.every(({ before }) => before.lowerBound < Infinity));

  const verdicts = searched.map((each) => ({
    ...hindsight.verdictOn(each),
    ...(isExact && wasted === 0 && { wasted: 0, exact: true }),
  }));
  const reviewed = searched.map((each, index) =>
    reviewMove(solver, each, verdicts[index] as Verdict, hindsight, index),
  );
  const proven = isExact || verdicts.every(({ exact }) => exact);
  const telling = new Set([...worst(verdicts, 'wasted', MOST_LESSONS), ...worst(verdicts, 'luck', 2)]);
  const lessons = reviewed.filter((_, index) => telling.has(index));

  const stars = status === 'won' ? starsFor(wasted, mostWasted, hints) : 0;
  return { status, moves, par, wasted, proven, stars, hints, undoneDeaths, lessons, turns: reviewed };
}

/** Returns the indexes of up to `most` verdicts with the highest `cost`. A cost of 0 or less is skipped. */
function worst(verdicts: readonly Verdict[], cost: 'wasted' | 'luck', most: number): number[] {
  const costAt = (index: number): number => Math.min(verdicts[index]?.[cost] ?? 0, Number.MAX_VALUE);
  return [...verdicts.keys()]
    .filter((index) => costAt(index) > 0)
    .sort((a, b) => costAt(b) - costAt(a))
    .slice(0, most);
}

/** Stars are never taken away again, so the third star needs a proof that nothing was wasted. */
function starsFor(wasted: number, mostWasted: number, hints: number): number {
  if (wasted === 0 && mostWasted === 0 && hints === 0) return 3;
  return wasted <= MOST_WASTED_FOR_TWO ? 2 : 1;
}

function reviewMove(
  solver: Solver<Puzzle>,
  { turn, before, foreseen, after }: SearchedTurn,
  { wasted, exact, threwAway, luck }: Verdict,
  hindsight: Hindsight,
  index: number,
): ReviewedMove {
  const number = index + 1;
  const line = wasted > 0 ? hindsight.planFrom(before, LONGEST_LINE) : undefined;
  const better = line?.[0] ?? null;
  const name = solver.nameMove(turn.move);
  const moves = (amount: number, isExact: boolean): string => `${isExact ? '' : 'at least '}${count(amount, 'move')}`;
  const lucky = moves(Math.abs(luck), foreseen.proven && after.proven);
  const remarks = [
    wasted > 0 && `${name} ${threwAway ? 'threw away the last safe win, and ' : ''}wasted ${moves(wasted, exact)}.`,
    wasted === 0 && !exact && `${name} could not be judged.`,
    better && `Better: ${solver.nameMove(better)}.`,
    luck > 0 &&
      `Bad luck: ${turn.surprise} ${luck < Infinity ? `cost ${lucky}` : 'left no safe win'}. That is not held against you.`,
    luck < 0 && `Good luck: ${turn.surprise} ${luck > -Infinity ? `saved ${lucky}` : 'opened a way'}.`,
  ];
  const remark = remarks.filter(Boolean).join(' ');
  return { number, move: turn.move, wasted, better, line, luck: luck === 0 ? null : luck > 0 ? 'bad' : 'good', remark };
}
