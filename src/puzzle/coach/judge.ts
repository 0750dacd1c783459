import type { EventOf, MoveOf, ViewOf } from '../../core/game.js';
import type { Analyst } from '../analyst.js';
import type { Puzzle } from '../definition.js';
import { type Budget, FULL_BUDGET } from '../solution.js';
import type { ObservedTurn, Turn } from './history.js';
import { type Guess, guessAfter, type Outlook, outlook, outlookOf } from './outlook.js';
import { type Appraisal, hasNoSafeWin, type Verdict, verdictOf, withHindsight } from './verdict.js';

/** With more moves wasted than this, a win has one star. */
export const MOST_WASTED_FOR_TWO = 5;

/** For all of a game's searches together: while its stars are in doubt, and once they are not. */
const WHOLE_BUDGET = 4 * FULL_BUDGET;
const SETTLED_BUDGET = FULL_BUDGET / 2;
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

/** Counts the moves wasted in one game, a move at a time. */
export class Judge<G extends Puzzle> {
  readonly #analyst: Analyst<G>;
  readonly #moves: (Appraisal<G> & { readonly totals: Totals; readonly outlooks: number })[] = [];
  /** By position, in the order in which they were met. */
  readonly #outlooks = new Map<string, Outlook<MoveOf<G>>>();

  constructor(analyst: Analyst<G>) {
    this.#analyst = analyst;
  }

  /** Whether every move was measured against a proven shortest win. */
  get proven(): boolean {
    return this.#moves.every(
      ({ before, foreseen, after }) => before.proven && foreseen.proven && after.proven && !hasNoSafeWin(before),
    );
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
    const totals = { spent: 0, wasted: 0, steps: FULL_BUDGET, ...last?.totals };
    // An undone move may have shown a teleport, so this need not be the position that the last move left.
    const before = this.#outlook(seen.before, last ? like(last.after) : NO_GUESS, totals);
    // A surprise is not the player's doing: he is judged on the move that he thought he was making.
    const intended = turn.surprise ? this.#foresee(seen.before, turn.move) : { view: seen.after, unsafe: turn.unsafe };
    const guess = intended.unsafe ? like(before) : guessAfter(this.#analyst, before, turn.move);
    const isPlanned = !intended.unsafe && before.plan[0] === turn.move;
    const foreseen = this.#outlook(intended.view, guess, totals, isPlanned ? before : undefined);
    const after = turn.surprise ? this.#outlook(seen.after, like(foreseen), totals) : foreseen;
    const appraisal = { turn, before, foreseen, after };
    totals.wasted += verdictOf(appraisal).wasted;
    this.#moves.push({ ...appraisal, totals, outlooks: this.#outlooks.size });
  }

  verdicts(): Verdict<G>[] {
    return withHindsight(this.#moves).map(verdictOf);
  }

  #foresee(view: ViewOf<G>, move: MoveOf<G>): { view: ViewOf<G>; unsafe: boolean | undefined } {
    const game = this.#analyst.imagine(view);
    const outcome = game.play(move);
    const { unsafe } = this.#analyst.twistOf((outcome.ok ? outcome.events : []) as readonly EventOf<G>[]);
    return { view: game.observe() as ViewOf<G>, unsafe };
  }

  /** `followed` is a plan whose first move led here, which saves a search. */
  #outlook(
    view: ViewOf<G>,
    guess: Guess<MoveOf<G>>,
    totals: Totals,
    followed?: Outlook<MoveOf<G>>,
  ): Outlook<MoveOf<G>> {
    const key = `${view.status} ${this.#analyst.keyOf(view)}`;
    const found =
      this.#outlooks.get(key) ??
      (followed
        ? outlook(followed.plan.slice(1), Math.max(0, followed.lowerBound - 1))
        : this.#search(view, guess, totals));
    this.#outlooks.set(key, found);
    return found;
  }

  #search(view: ViewOf<G>, guess: Guess<MoveOf<G>>, totals: Totals): Outlook<MoveOf<G>> {
    const found = outlookOf(this.#analyst, view, guess, (hasPlan) => budgetOf(totals, hasPlan));
    // The next position will be as hard as this one, and there may be hundreds of them.
    if (!found.proven) totals.steps = Math.max(FULL_BUDGET / 200, totals.steps / 4);
    return found;
  }
}

/** Once the stars are settled, it is not worth a wait to better a plan. A position with none still needs one. */
function budgetOf(totals: Totals, hasPlan: boolean): Budget {
  const whole = hasPlan && totals.wasted > MOST_WASTED_FOR_TWO ? SETTLED_BUDGET : WHOLE_BUDGET;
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
