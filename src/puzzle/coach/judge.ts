import { fingerprint } from '../../core/dice.js';
import type { EventOf, MoveOf, ViewOf } from '../../core/game.js';
import type { Puzzle } from '../definition.js';
import type { Solver } from '../solver.js';
import { type Budget, FULL_BUDGET } from '../solver.js';
import { type Guess, guessAfter, type Outlook, outlook, outlookOf } from './outlook.js';
import type { ObservedTurn, Turn } from './played-game.js';
import { type Appraisal, Hindsight } from './verdict.js';

/** With more moves wasted than this, a win has one star. */
export const MOST_WASTED_FOR_TWO = 5;

/** All of a game's searches share this budget. */
const WHOLE_BUDGET = 4 * FULL_BUDGET;
/** A puzzle whose win is longer than this has too many positions to prove them all. */
const LONG_WIN = 100;
/** Such a puzzle gets this smaller budget as soon as its stars can't change. */
const SETTLED_BUDGET = FULL_BUDGET / 2;
/** Later positions are not searched at all, which bounds the time and the memory that a very long game takes. */
const MOST_SEARCHED = 5000;
/** A search gets this share of what is left, so that some is left for later moves. The first gets as much as par does. */
const SHARE = 1 / 4;
/** A search with fewer steps than this would hardly begin. */
const LEAST_STEPS = 10_000;

/** The running totals after a move. They depend on the moves alone, so a game scores the same however it is judged. */
interface Totals {
  spent: number;
  wasted: number;
  /** The most for one search. */
  steps: number;
}

const NO_GUESS: Guess<never> = { plans: [], lowerBound: 0 };

/** Finds the outlook before and after each move of one game, a move at a time. */
export class Judge<G extends Puzzle> {
  readonly #solver: Solver<G>;
  readonly #moves: (Appraisal<G> & Readonly<Totals> & { readonly outlooks: number })[] = [];
  /** By position, in the order in which they were met. */
  readonly #outlooks = new Map<string, Outlook<MoveOf<G>>>();

  constructor(solver: Solver<G>) {
    this.#solver = solver;
  }

  get moves(): readonly Appraisal<G>[] {
    return this.#moves;
  }

  /** From the start, as the player saw it. */
  get opening(): Outlook<MoveOf<G>> | undefined {
    return this.#moves[0]?.before;
  }

  /** Forgets the moves that have been undone since, given the game's turns now. Returns how many are still judged. */
  keep(turns: readonly Turn<G>[]): number {
    const undone = this.#moves.findIndex(({ turn }, index) => turn.entry !== turns[index]?.entry);
    if (undone < 0) return this.#moves.length;
    this.#moves.length = undone;
    for (const key of [...this.#outlooks.keys()].slice(this.#moves.at(-1)?.outlooks ?? 0)) this.#outlooks.delete(key);
    return undone;
  }

  add(seen: ObservedTurn<G>): void {
    const { turn } = seen;
    const last = this.#moves.at(-1);
    const totals = { spent: last?.spent ?? 0, wasted: last?.wasted ?? 0, steps: last?.steps ?? FULL_BUDGET };
    // An undone move may have shown a teleport, so this need not be the position that the last move left.
    const before = this.#outlook(seen.before, last ? like(last.after) : NO_GUESS, totals);
    // A surprise is not the player's doing: he is judged on the move that he thought he was making.
    const intended = turn.surprise ? this.#foresee(seen.before, turn.move) : { view: seen.after, unsafe: turn.unsafe };
    const guess = intended.unsafe ? like(before) : guessAfter(this.#solver, before, turn.move);
    const isPlanned = !intended.unsafe && before.plan[0] === turn.move;
    const foreseen = this.#outlook(intended.view, guess, totals, isPlanned ? before : undefined);
    const after = turn.surprise ? this.#outlook(seen.after, like(foreseen), totals) : foreseen;
    const { spent, steps } = totals;
    const wasted = totals.wasted + new Hindsight<G>().verdictOn({ turn, before, foreseen, after }).wasted;
    this.#moves.push({ turn, before, foreseen, after, spent, wasted, steps, outlooks: this.#outlooks.size });
  }

  /** No win is shorter than this after the last move. It gets a search of its own, since the total waste rests on it. */
  boundAtEnd(view: ViewOf<G>): number {
    const end = this.#moves.at(-1)?.foreseen;
    if (!end || end.proven || end !== this.#outlooks.get(this.#keyOf(view))) return 0;
    const budget = budgetOf({ spent: 0, wasted: 0, steps: FULL_BUDGET / 4 }, WHOLE_BUDGET);
    return outlookOf(this.#solver, view, { ...like(end), lowerBound: end.lowerBound }, () => budget).lowerBound;
  }

  #keyOf(view: ViewOf<G>): string {
    return fingerprint(`${view.status} ${this.#solver.keyOf(view)}`);
  }

  #foresee(view: ViewOf<G>, move: MoveOf<G>): { view: ViewOf<G>; unsafe: boolean | undefined } {
    const game = this.#solver.imagine(view);
    const outcome = game.play(move);
    const { unsafe } = this.#solver.twistOf((outcome.ok ? outcome.events : []) as readonly EventOf<G>[]);
    return { view: game.observe() as ViewOf<G>, unsafe };
  }

  /** `followed` is a plan whose first move led here, which saves a search. */
  #outlook(
    view: ViewOf<G>,
    guess: Guess<MoveOf<G>>,
    totals: Totals,
    followed?: Outlook<MoveOf<G>>,
  ): Outlook<MoveOf<G>> {
    const key = this.#keyOf(view);
    const found =
      this.#outlooks.get(key) ??
      (followed
        ? outlook(followed.plan.slice(1), Math.max(0, followed.lowerBound - 1))
        : this.#search(view, guess, totals));
    this.#outlooks.set(key, found);
    return found;
  }

  #search(view: ViewOf<G>, guess: Guess<MoveOf<G>>, totals: Totals): Outlook<MoveOf<G>> {
    if (view.status === 'playing' && this.#outlooks.size >= MOST_SEARCHED)
      return outlook(undefined, Math.max(0, guess.lowerBound));
    const isSettled = totals.wasted > MOST_WASTED_FOR_TWO && (this.opening?.length ?? 0) > LONG_WIN;
    // A position with no plan at all is still worth a wait.
    const found = outlookOf(this.#solver, view, guess, (hasPlan) =>
      budgetOf(totals, isSettled && hasPlan ? SETTLED_BUDGET : WHOLE_BUDGET),
    );
    // The next position will be as hard as this one, and there may be hundreds of them.
    if (!found.proven) totals.steps = Math.max(FULL_BUDGET / 200, totals.steps / 4);
    return found;
  }
}

function budgetOf(totals: Totals, whole: number): Budget {
  const steps = Math.min(totals.steps, SHARE * (whole - totals.spent));
  return {
    steps: steps < LEAST_STEPS ? 0 : steps,
    onSpent(spent) {
      totals.spent += spent;
    },
  };
}

/** For a position that chance or a discovery has changed: the plan may still do, but the bound says nothing. */
function like<Move>({ plan }: Outlook<Move>): Guess<Move> {
  return { plans: plan.length > 0 ? [plan] : [], lowerBound: 0 };
}
