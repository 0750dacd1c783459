import { fingerprint } from '../../core/dice.js';
import { runToEnd } from '../../core/jobs.js';
import type { Puzzle, PuzzleDefinition, PuzzleView } from '../definition.js';
import { type Budget, FULL_BUDGET, type Solver } from '../solver.js';
import { type Guess, guessAfter, guessSamePlan, type Outlook, outlook, outlookOf } from './outlook.js';
import { type ObservedTurn, observeTurns, type PlayedGame, readPlayedGame } from './played-game.js';
import { MOST_WASTED_FOR_TWO, type Par, parOf, type Review, summarize } from './review.js';
import { Hindsight, type SearchedTurn } from './verdict.js';

/** All the searches of one game share this budget. */
const WHOLE_BUDGET = 4 * FULL_BUDGET;
/** A puzzle whose win is longer than this has too many positions to prove them all. */
const LONG_WIN = 100;
/** A puzzle with a long win gets only this budget, once so many moves are wasted that its stars can't change. */
const SETTLED_BUDGET = FULL_BUDGET / 2;
/** Only this many different positions are searched, which limits the time and the memory of a very long game. */
const MOST_SEARCHED = 5000;
/** One search may take this share of the remaining budget, so that some is left for later moves. */
const SHARE = 1 / 4;
/** A search with fewer steps than this would hardly begin. */
const LEAST_STEPS = 10_000;

/** These running totals are kept with each move. So a game gets the same score whether it is reviewed during or after play. */
interface Totals {
  spent: number;
  wasted: number;
  stepsASearch: number;
  outlookCount: number;
}

const NO_TOTALS: Totals = { spent: 0, wasted: 0, stepsASearch: FULL_BUDGET, outlookCount: 0 };

/**
 * The reviewer finds the outlook before and after each move of a game. It remembers the last game that it was given,
 * so a longer save of the same game costs only the searches for its new moves.
 */
export class Reviewer {
  readonly #definition: PuzzleDefinition<Puzzle>;
  readonly #solver: Solver<Puzzle>;
  readonly #turns: (SearchedTurn & { readonly totals: Totals })[] = [];
  /** The outlooks are stored by the key of their position, in the order in which they were found. */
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

  /** Reviews a game, and yields after each move the share of the work that is done. */
  *reviewInSteps(save: string): Generator<number, Review> {
    const game = yield* this.#catchUp(save);
    // Par may give a hidden teleport away. A lost game can be undone and played on, so only a win ends the secret.
    const showsPar = game.view.status === 'won' || this.#solver.showsPar(game.setup);
    return summarize(this.#solver, game, this.#turns, showsPar ? this.#parOf(game) : null, this.#boundAtEnd(game.view));
  }

  /** Does the searches for a game that is still in play, so that its score can follow the last move at once. */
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
    // An undone move may have shown a teleport, so this need not be the position that the last move left.
    const before = this.#outlook(seen.before, guessSamePlan(last?.after ?? outlook(undefined, 0)), totals);
    // A surprise is not the player's fault, so the move is scored by what the player expected it to do.
    const expected = turn.surprise ? this.#foresee(seen.before, turn.move) : { view: seen.after, unsafe: turn.unsafe };
    const guess = expected.unsafe ? guessSamePlan(before) : guessAfter(this.#solver, before, turn.move);
    const isPlanned = !expected.unsafe && before.plan[0] === turn.move;
    const foreseen = this.#outlook(expected.view, guess, totals, isPlanned ? before : undefined);
    const after = turn.surprise ? this.#outlook(seen.after, guessSamePlan(foreseen), totals) : foreseen;
    totals.wasted += new Hindsight().verdictOn({ turn, before, foreseen, after }).wasted;
    totals.outlookCount = this.#outlooks.size;
    this.#turns.push({ turn, before, foreseen, after, totals });
  }

  #foresee(view: PuzzleView, move: string): { view: PuzzleView; unsafe: boolean | undefined } {
    const game = this.#solver.imagine(view);
    const outcome = game.play(move);
    return { view: game.observe(), unsafe: outcome.ok && this.#solver.twistOf(outcome.events).unsafe };
  }

  /** If the player made the first move of the plan in `followed`, the rest of that plan is used without a search. */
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
    // A position with no known plan keeps the whole budget, even when the stars are settled.
    const budgetFor = (hasPlan: boolean): Budget =>
      budgetOf(totals, isSettled && hasPlan ? SETTLED_BUDGET : WHOLE_BUDGET);
    const found = outlookOf(this.#solver, view, guess, budgetFor);
    // If this position was too hard to prove, the next hundred will be too, so they get fewer steps.
    if (!found.proven) totals.stepsASearch = Math.max(FULL_BUDGET / 200, totals.stepsASearch / 4);
    return found;
  }

  /** Searches the last position once more for a better lower bound, because the total waste depends on that bound. */
  #boundAtEnd(view: PuzzleView): number {
    const end = this.#turns.at(-1)?.foreseen;
    if (!end || end.proven || end !== this.#outlooks.get(this.#keyOf(view))) return 0;
    const guess = { ...guessSamePlan(end), lowerBound: end.lowerBound };
    const budget = budgetOf({ ...NO_TOTALS, stepsASearch: FULL_BUDGET / 4 }, WHOLE_BUDGET);
    return outlookOf(this.#solver, view, guess, () => budget).lowerBound;
  }

  #parOf({ setup }: PlayedGame<Puzzle>): Par {
    const opening = this.#turns[0]?.before;
    // If nothing is hidden, the search before the first move has found par already.
    this.#par ??=
      opening && !this.#solver.reveal(setup).spoiler
        ? { moves: opening.plan.length || null, proven: opening.proven }
        : parOf(this.#solver.solveSetup(setup, { steps: FULL_BUDGET }));
    return this.#par;
  }

  #keyOf(view: PuzzleView): string {
    return fingerprint(`${view.status} ${this.#solver.keyOf(view)}`);
  }
}

function budgetOf(totals: Totals, whole: number): Budget {
  const steps = Math.min(totals.stepsASearch, SHARE * (whole - totals.spent));
  return {
    steps: steps < LEAST_STEPS ? 0 : steps,
    onSpent(spent) {
      totals.spent += spent;
    },
  };
}
