import { runToEnd } from '../../core/jobs.js';
import { count } from '../../core/text/format.js';
import type { Puzzle, PuzzleDefinition, PuzzleView } from '../definition.js';
import { FULL_BUDGET, type Solution } from '../solver.js';
import { Judge, MOST_WASTED_FOR_TWO } from './judge.js';
import { observeTurns, type PlayedGame, readPlayedGame } from './played-game.js';
import { type Appraisal, Hindsight, totalWaste, type Verdict } from './verdict.js';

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
  /** It can be more than the sum over the turns, where a run of moves is shown to be wasteful but no single one is. */
  readonly wasted: number;
  /** If this is false, more than `wasted` may have been wasted. */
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

/** The result is above 0 if the first score is the better one. Scores of games that are not won are all equal. */
export function compareScores(a: Score, b: Score): number {
  if (a.stars !== b.stars || a.stars === 0) return a.stars - b.stars;
  return b.wasted - a.wasted || b.hints - a.hints || b.moves - a.moves;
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
    this.#judge = new Judge(definition.solver);
  }

  review(save: string): Review {
    return runToEnd(this.reviewInSteps(save));
  }

  /** Yields the share that is done. */
  *reviewInSteps(save: string): Generator<number, Review> {
    const history = yield* this.#catchUp(save);
    // A lost game can be undone and played on, so only a win may tell the secret.
    const open = history.view.status === 'won' || this.#definition.solver.showsPar(history.setup);
    return summarize(this.#definition, history, this.#judge, open ? this.#parOf(history) : null);
  }

  /** Does the searching for a game that is still in play, so that its score can follow the last move at once. */
  prepare(save: string): void {
    this.#parOf(runToEnd(this.#catchUp(save)));
  }

  *#catchUp(save: string): Generator<number, PlayedGame<G>> {
    const history = readPlayedGame(this.#definition, save);
    if (!save.startsWith(this.#save)) [this.#judge, this.#par] = [new Judge(this.#definition.solver), undefined];
    this.#save = save;
    let judged = this.#judge.keep(history.turns);
    for (const seen of observeTurns(this.#definition, history, judged)) {
      this.#judge.add(seen);
      yield ++judged / history.turns.length;
    }
    return history;
  }

  #parOf({ setup }: PlayedGame<G>): Par {
    const { solver } = this.#definition;
    const { opening } = this.#judge;
    // Where nothing is hidden, the judge has made the same search already.
    this.#par ??=
      opening && !solver.reveal(setup).spoiler
        ? { moves: opening.plan.length || null, proven: opening.proven }
        : parOf(solver.solveSetup(setup, { steps: FULL_BUDGET }));
    return this.#par;
  }
}

function summarize<G extends Puzzle>(
  definition: PuzzleDefinition<G>,
  { view, turns, hints, undoneDeaths }: PlayedGame<G>,
  judge: Judge<G>,
  found: Par | null,
): Review {
  const { status, moves } = view;
  let par = found;
  const safeWin = status === 'won' && !turns.some((turn) => turn.unsafe);
  if (par && !par.proven && safeWin) par = { moves: Math.min(par.moves ?? moves, moves), proven: false };

  // A player who knows where the teleports are hidden goes round them, which looks like waste on the board as it is seen.
  const perfect = safeWin && par?.proven && par.moves === moves;
  const hindsight = new Hindsight(judge.moves);
  const wasted = perfect ? 0 : totalWaste(judge.moves, hindsight, judge.boundAtEnd(view));

  const reviewed: ReviewedMove[] = [];
  const lucks: number[] = [];
  let proven = true;
  for (const move of judge.moves) {
    const verdict = { ...hindsight.verdictOn(move), ...(perfect && { wasted: 0, exact: true }) };
    reviewed.push(reviewMove(definition, move, verdict, hindsight, reviewed.length + 1));
    lucks.push(verdict.luck);
    proven &&= verdict.exact;
  }
  const wastes = reviewed.map((each) => each.wasted);
  const telling = new Set([...placesOfHighest(wastes, MOST_LESSONS), ...placesOfHighest(lucks, 2)]);
  const lessons = reviewed.filter((_, index) => telling.has(index));

  const stars = status === 'won' ? starsFor(wasted, hints) : 0;
  return { status, moves, par, wasted, proven, stars, hints, undoneDeaths, lessons, turns: reviewed };
}

/** The indexes of the few highest costs above 0. */
function placesOfHighest(costs: readonly number[], most: number): number[] {
  const costAt = (index: number): number => Math.min(costs[index] ?? 0, Number.MAX_VALUE);
  return [...costs.keys()]
    .filter((index) => costAt(index) > 0)
    .sort((a, b) => costAt(b) - costAt(a))
    .slice(0, most);
}

function starsFor(wasted: number, hints: number): number {
  if (wasted === 0 && hints === 0) return 3;
  return wasted <= MOST_WASTED_FOR_TWO ? 2 : 1;
}

function reviewMove<G extends Puzzle>(
  { solver }: PuzzleDefinition<G>,
  { turn, before, foreseen, after }: Appraisal<G>,
  { wasted, exact, threwAway, luck }: Verdict,
  hindsight: Hindsight<G>,
  number: number,
): ReviewedMove {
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
