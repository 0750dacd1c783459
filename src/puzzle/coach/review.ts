import { runToEnd } from '../../core/jobs.js';
import { count } from '../../core/text/format.js';
import type { Puzzle, PuzzleDefinition, PuzzleView } from '../definition.js';
import { FULL_BUDGET, type Solution } from '../solution.js';
import { type History, historyOf, observeTurns } from './history.js';
import { Judge, MOST_WASTED_FOR_TWO } from './judge.js';
import type { Verdict } from './verdict.js';

const MOST_LESSONS = 5;
/** A long game may have a line for every move. */
const LONGEST_LINE = 40;

/** The fewest moves that win. `moves` is null if no win is known; with `proven`, there is none. */
export interface Par {
  readonly moves: number | null;
  /** If not, `moves` is only the best known. */
  readonly proven: boolean;
}

/** How well a game was played. */
export interface Score extends PuzzleView {
  /** Null while showing it would give a hidden teleport away. */
  readonly par: Par | null;
  readonly wasted: number;
  /** Whether `wasted` is reckoned against proven plans throughout. */
  readonly proven: boolean;
  /** 1 to 3 for a win, else 0. */
  readonly stars: number;
  readonly hints: number;
  readonly undoneDeaths: number;
}

/** One move of a review. */
interface ReviewedMove {
  /** Counted from 1. */
  readonly number: number;
  readonly move: string;
  readonly wasted: number;
  /** A move that would have wasted nothing, if this one wasted any. */
  readonly better: string | null;
  /** With `better`: the win that it begins, or the start of it. */
  readonly line?: readonly string[];
  /** What a hidden teleport did for the player. It never counts as waste. */
  readonly luck: 'good' | 'bad' | null;
  /** All of this in words; empty for a move that needs no remark. */
  readonly remark: string;
}

/** A game gone over move by move. */
export interface Review extends Score {
  readonly turns: readonly ReviewedMove[];
  /** The few moves that cost most, and the worst luck, in the order they were played. */
  readonly lessons: readonly ReviewedMove[];
}

export function parOf({ status, plan }: Solution): Par {
  return { moves: plan?.length ?? null, proven: status === 'optimal' || status === 'unwinnable' };
}

/** Reviews games. It remembers the last one, so that a longer save of it costs only its new moves. */
export class Reviewer<G extends Puzzle> {
  readonly #definition: PuzzleDefinition<G>;
  #judge: Judge<G>;
  #save = '';
  #par: Par | undefined;

  constructor(definition: PuzzleDefinition<G>) {
    this.#definition = definition;
    this.#judge = new Judge(definition.analyst);
  }

  review(save: string): Review {
    return runToEnd(this.reviewInSteps(save));
  }

  /** Yields the share that is done. */
  *reviewInSteps(save: string): Generator<number, Review> {
    const history = yield* this.#catchUp(save);
    const { game } = history.session;
    // A lost game can be undone and played on, so only a win may tell the secret.
    const open = game.observe().status === 'won' || this.#definition.analyst.showsPar(game.setup);
    return summarize(this.#definition, history, this.#judge, open ? this.#parOf(history) : null);
  }

  /** Does the searching for a game that is still in play, so that its score can follow the last move at once. */
  prepare(save: string): void {
    this.#parOf(runToEnd(this.#catchUp(save)));
  }

  *#catchUp(save: string): Generator<number, History<G>> {
    const history = historyOf(this.#definition, save);
    if (!save.startsWith(this.#save)) [this.#judge, this.#par] = [new Judge(this.#definition.analyst), undefined];
    this.#save = save;
    let judged = this.#judge.keep(history.turns);
    for (const seen of observeTurns(this.#definition, history, judged)) {
      this.#judge.add(seen);
      yield ++judged / history.turns.length;
    }
    return history;
  }

  #parOf({ session }: History<G>): Par {
    const { analyst } = this.#definition;
    const { setup } = session.game;
    const { opening } = this.#judge;
    // Where nothing is hidden, the judge has made the same search already.
    this.#par ??=
      opening && !analyst.reveal(setup).spoiler
        ? { moves: opening.plan.length || null, proven: opening.proven }
        : parOf(analyst.solveSetup(setup, { steps: FULL_BUDGET }));
    return this.#par;
  }
}

function summarize<G extends Puzzle>(
  definition: PuzzleDefinition<G>,
  { session, turns, hints, undoneDeaths }: History<G>,
  judge: Judge<G>,
  found: Par | null,
): Review {
  const { status, moves } = session.observe();
  const judged = judge.verdicts();
  let par = found;
  const safeWin = status === 'won' && !turns.some((turn) => turn.unsafe);
  if (par && !par.proven && safeWin) par = { moves: Math.min(par.moves ?? moves, moves), proven: false };

  // A player who knows where the teleports are hidden goes round them, which looks like waste on the board as it is seen.
  const perfect = safeWin && par?.proven && par.moves === moves;
  const verdicts = perfect ? judged.map((verdict) => ({ ...verdict, wasted: 0 })) : judged;
  const wasted = verdicts.reduce((total, verdict) => total + verdict.wasted, 0);

  const reviewed = verdicts.map((verdict, index) => reviewMove(definition, verdict, index + 1));
  const worst = (cost: (verdict: Verdict<G>) => number, most: number): number[] =>
    verdicts
      .map((verdict, index) => ({ cost: Math.min(cost(verdict), Number.MAX_VALUE), index }))
      .filter((each) => each.cost > 0)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, most)
      .map(({ index }) => index);
  const telling = new Set([...worst((each) => each.wasted, MOST_LESSONS), ...worst((each) => each.luck, 2)]);
  const lessons = reviewed.filter((_, index) => telling.has(index));

  const stars = status === 'won' ? starsFor(wasted, hints) : 0;
  return { status, moves, par, wasted, proven: judge.proven, stars, hints, undoneDeaths, lessons, turns: reviewed };
}

function starsFor(wasted: number, hints: number): number {
  if (wasted === 0 && hints === 0) return 3;
  return wasted <= MOST_WASTED_FOR_TWO ? 2 : 1;
}

function reviewMove<G extends Puzzle>(
  { analyst }: PuzzleDefinition<G>,
  verdict: Verdict<G>,
  number: number,
): ReviewedMove {
  const { turn, wasted, threwAway, luck } = verdict;
  const better = (wasted > 0 && verdict.better[0] !== turn.move && verdict.better[0]) || null;
  const line = better ? verdict.better.slice(0, LONGEST_LINE) : undefined;
  const remarks = [
    wasted > 0 &&
      `${analyst.nameMove(turn.move)} ${threwAway ? 'threw away the last safe win, and ' : ''}wasted ${count(wasted, 'move')}.`,
    better && `Better: ${analyst.nameMove(better)}.`,
    luck > 0 &&
      `Bad luck: ${turn.surprise} ${luck < Infinity ? `cost ${count(luck, 'move')}` : 'left no safe win'}. That is not held against you.`,
    luck < 0 && `Good luck: ${turn.surprise} ${luck > -Infinity ? `saved ${count(-luck, 'move')}` : 'opened a way'}.`,
  ];
  const remark = remarks.filter(Boolean).join(' ');
  return { number, move: turn.move, wasted, better, line, luck: luck === 0 ? null : luck > 0 ? 'bad' : 'good', remark };
}
