import { fingerprint } from '../../core/dice.js';
import { runToEnd } from '../../core/jobs.js';
import type { Puzzle, PuzzleDefinition, PuzzleView } from '../definition.js';
import { type Budget, FULL_BUDGET, type Solver } from '../solver.js';
import { type Guess, guessAfter, guessSamePlan, type Outlook, outlook, outlookOf } from './outlook.js';
import { parFrom, parOf } from './par.js';
import { foresee, type ObservedTurn, observeTurns, type PlayedGame, readPlayedGame } from './played-game.js';
import { MOST_WASTED_FOR_TWO, type Par, type Review, summarize } from './review.js';
import { settleThirdStar } from './third-star.js';
import { Hindsight, type SearchedTurn } from './verdict.js';

/** All the searches of one game share this budget. */
const WHOLE_BUDGET = 4 * FULL_BUDGET;
/** A win with more moves than this is long: there are too many positions to prove the best move in each. */
const LONG_WIN = 100;
/** Once a puzzle with a long win can earn only one star, no search starts after this many steps in all. */
const SETTLED_BUDGET = FULL_BUDGET / 5;
/** The last of those searches may go on for this many steps, because one that is cut short proves nothing. */
const SETTLED_SEARCH = FULL_BUDGET / 20;
/** Only this many different positions are searched, which limits the time and the memory of a very long game. */
const MOST_SEARCHED = 5000;
/** One search may take this share of the remaining budget, so that some is left for later moves. */
const SHARE = 1 / 4;
/** A search is given 0 steps if it would get fewer than this, because so few would achieve nothing. */
const LEAST_STEPS = 10_000;

/** Each move stores these running totals, so that a review during play and one after play give the same score. */
interface Totals {
  spent: number;
  wasted: number;
  stepsASearch: number;
  outlookCount: number;
}

const NO_TOTALS: Totals = { spent: 0, wasted: 0, stepsASearch: FULL_BUDGET, outlookCount: 0 };

/**
 * The reviewer finds the outlook (the shortest known win) before and after each move of a game. It remembers the last
 * game that it was given, so for a longer save of the same game it searches only the new moves.
 */
export class Reviewer {
  readonly #definition: PuzzleDefinition<Puzzle>;
  readonly #solver: Solver<Puzzle>;
  readonly #turns: (SearchedTurn & { readonly totals: Totals })[] = [];
  /** Search results, by the key of their position. `#forgetFrom` relies on the order in which they were added. */
  readonly #outlooks = new Map<string, Outlook>();
  #save = '';
  #par: Par | undefined;

  constructor(definition: PuzzleDefinition<Puzzle>) {
    this.#definition = definition;
    this.#solver = definition.solver;
  }

  review(save: string): Review {
    return runToEnd(this.reviewInSteps(save));
  }

  /** Reviews a game. After each move, it yields the fraction of the work that is done, from 0 to 1. */
  *reviewInSteps(save: string): Generator<number, Review> {
    const game = yield* this.#catchUp(save);
    // Par (the fewest moves) may reveal a hidden teleport. A loss can be undone, so only a win makes it safe to show.
    const showsPar = game.view.status === 'won' || this.#solver.showsPar(game.setup);
    const par = showsPar ? this.#parOf(game) : null;
    const review = summarize(this.#solver, game, this.#turns, par, this.#boundAtEnd(game.view));
    return settleThirdStar(this.#definition, game, this.#turns, review);
  }

  /** Does the searches while a game is still being played, so that the score is ready soon after the last move. */
  prepare(save: string): void {
    this.#parOf(runToEnd(this.#catchUp(save)));
  }

  *#catchUp(save: string): Generator<number, PlayedGame<Puzzle>> {
    const game = readPlayedGame(this.#definition, save);
    const isSameGame = save.startsWith(this.#save);
    this.#save = save;
    if (!isSameGame) this.#par = undefined;
    const undone = isSameGame ? this.#turns.findIndex(({ turn }, index) => turn.entry !== game.turns[index]?.entry) : 0;
    if (undone >= 0) this.#forgetFrom(undone);
    for (const seen of observeTurns(this.#definition, game, this.#turns.length)) {
      this.#add(seen);
      yield this.#turns.length / game.turns.length;
    }
    return game;
  }

  #forgetFrom(index: number): void {
    this.#turns.length = index;
    const kept = this.#turns.at(-1)?.totals.outlookCount ?? 0;
    for (const key of [...this.#outlooks.keys()].slice(kept)) this.#outlooks.delete(key);
  }

  #add(seen: ObservedTurn<Puzzle>): void {
    const { turn } = seen;
    const last = this.#turns.at(-1);
    const totals = { ...(last?.totals ?? NO_TOTALS) };
    // `before` may differ from the position after the last move, because an undone move may have shown a teleport.
    const before = this.#outlook(seen.before, guessSamePlan(last?.after ?? outlook(undefined, 0)), totals);
    const expected = foresee(this.#solver, seen);
    const guess = expected.unsafe ? guessSamePlan(before) : guessAfter(this.#solver, before, turn.move);
    const isPlanned = !expected.unsafe && before.plan[0] === turn.move;
    const foreseen = this.#outlook(expected.view, guess, totals, isPlanned ? before : undefined);
    const after = turn.surprise ? this.#outlook(seen.after, guessSamePlan(foreseen), totals) : foreseen;
    totals.wasted += new Hindsight().verdictOn({ turn, before, foreseen, after }).wasted;
    totals.outlookCount = this.#outlooks.size;
    this.#turns.push({ turn, before, foreseen, after, totals });
  }

  /** Finds the shortest known win. If the player made the first move of `followed`, the rest of that plan is reused. */
  #outlook(view: PuzzleView, guess: Guess, totals: Totals, followed?: Outlook): Outlook {
    const key = this.#keyOf(view);
    const rest = followed && outlook(followed.plan.slice(1), Math.max(0, followed.lowerBound - 1));
    const found = this.#outlooks.get(key) ?? rest ?? this.#search(view, guess, totals);
    this.#outlooks.set(key, found);
    return found;
  }

  #search(view: PuzzleView, guess: Guess, totals: Totals): Outlook {
    if (view.status === 'playing' && this.#outlooks.size >= MOST_SEARCHED)
      return outlook(undefined, Math.max(0, guess.lowerBound));
    const isSettled = totals.wasted > MOST_WASTED_FOR_TWO && (this.#turns[0]?.before.length ?? 0) > LONG_WIN;
    // The smaller budget is used only if a winning plan is already known for this position.
    const settledSteps = totals.spent < SETTLED_BUDGET ? SETTLED_SEARCH : 0;
    const budgetFor = (hasPlan: boolean): Budget => budgetOf(totals, isSettled && hasPlan ? settledSteps : FULL_BUDGET);
    const found = outlookOf(this.#solver, view, guess, budgetFor);
    // If this search could not prove its answer, the next ones probably can't either, so they get fewer steps.
    if (!found.proven) totals.stepsASearch = Math.max(FULL_BUDGET / 200, totals.stepsASearch / 4);
    return found;
  }

  /** Searches the last position once more for a better lower bound, because the total waste depends on that bound. */
  #boundAtEnd(view: PuzzleView): number {
    const end = this.#turns.at(-1)?.foreseen;
    if (!end || end.proven || end !== this.#outlooks.get(this.#keyOf(view))) return 0;
    const guess = { ...guessSamePlan(end), lowerBound: end.lowerBound };
    const budget = budgetOf({ ...NO_TOTALS }, FULL_BUDGET / 4);
    return outlookOf(this.#solver, view, guess, () => budget).lowerBound;
  }

  #parOf({ setup }: PlayedGame<Puzzle>): Par {
    const opening = this.#turns[0]?.before;
    this.#par ??=
      opening && !this.#solver.reveal(setup).spoiler
        ? parFrom(opening)
        : parOf(this.#solver.solveSetup(setup, { steps: FULL_BUDGET }));
    return this.#par;
  }

  #keyOf(view: PuzzleView): string {
    return fingerprint(`${view.status} ${this.#solver.keyOf(view)}`);
  }
}

/** Returns the budget of one search. It has at most `most` steps, and its share of what the game has left. */
function budgetOf(totals: Totals, most: number): Budget {
  const steps = Math.min(totals.stepsASearch, SHARE * (WHOLE_BUDGET - totals.spent), most);
  return {
    steps: steps < LEAST_STEPS ? 0 : steps,
    onSpent(spent) {
      totals.spent += spent;
    },
  };
}
