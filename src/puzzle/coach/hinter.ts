import type { MoveOf, ViewOf } from '../../core/game.js';
import { count } from '../../core/text/format.js';
import type { Puzzle } from '../definition.js';
import type { Solver } from '../solver.js';
import { FULL_BUDGET } from '../solver.js';

/** Advice on the next move. */
export interface Hint<Move extends string = string> {
  /** Null when the game is over or no safe win is left. */
  readonly move: Move | null;
  readonly message: string;
  /** With a move: what the plan does first, to be told before the move is. */
  readonly idea?: string;
  /** The whole win that the move begins. */
  readonly plan: readonly Move[];
  /** With no safe win left: how many moves to undo to have one again. */
  readonly undo?: number;
}

/** The positions of a game so far. */
export interface Past<G extends Puzzle> {
  /** For each move, whether it was unsafe. */
  readonly unsafe: readonly boolean[];
  /** The position after so many moves, as it would look after undoing to it. */
  viewAt(moves: number): ViewOf<G>;
}

/** Gives hints from observations alone. It keeps to one plan until the player leaves it or learns something. */
export class Hinter<G extends Puzzle> {
  readonly #solver: Solver<G>;
  #plan: readonly MoveOf<G>[] = [];
  /** The position before each move of the plan. */
  #route: readonly string[] = [];

  constructor(solver: Solver<G>) {
    this.#solver = solver;
  }

  hint(view: ViewOf<G>, past: Past<G>): Hint<MoveOf<G>> {
    if (view.status === 'won')
      return { move: null, plan: [], message: 'The game is won: there is nothing left to hint.' };
    if (view.status === 'lost') return this.#retreat(past, true);

    const key = this.#solver.keyOf(view);
    if (!this.#route.includes(key)) {
      const { status, plan } = this.#solver.solve(view, { steps: FULL_BUDGET });
      if (!plan) return this.#retreat(past, status === 'unwinnable');
      this.#adopt(view, plan);
    }
    const plan = this.#plan.slice(this.#route.indexOf(key));
    return {
      move: plan[0] ?? null,
      plan,
      idea: this.#solver.ideaOf(view, plan),
      message: this.#solver.explain(view, plan),
    };
  }

  #adopt(view: ViewOf<G>, plan: readonly MoveOf<G>[]): void {
    const game = this.#solver.imagine(view);
    this.#plan = plan;
    this.#route = plan.map((move) => {
      const key = this.#solver.keyOf(game.observe() as ViewOf<G>);
      game.play(move);
      return key;
    });
  }

  /** Finds the latest position that has a safe win. `proven` says whether the present one surely has none. */
  #retreat({ unsafe, viewAt }: Past<G>, proven: boolean): Hint<MoveOf<G>> {
    let allProven = proven;
    const winnable = (moves: number): boolean => {
      // Any plan will do here, so the search need not be long.
      const { status, plan } = this.#solver.solve(viewAt(moves), { steps: FULL_BUDGET / 4 });
      allProven &&= status !== 'unknown';
      return plan !== undefined;
    };
    const now = proven ? 'No safe win is left.' : 'No safe win was found from here, though there may be one.';
    // Along a run of safe moves a win can be lost but never gained, so a binary search finds where it went.
    for (let end = unsafe.length; end >= 0; ) {
      const start = end > 0 ? unsafe.lastIndexOf(true, end - 1) + 1 : 0;
      if (start < unsafe.length && winnable(start)) {
        const undo = unsafe.length - lastTrue(start, Math.min(end, unsafe.length - 1), winnable);
        return {
          move: null,
          plan: [],
          undo,
          message: `${now} Undo ${count(undo, 'move')} to have one${proven ? ' again' : ' for certain'}.`,
        };
      }
      end = start - 1;
    }
    return { move: null, plan: [], message: allProven ? 'There is no safe win, from here or from the start.' : now };
  }
}

/** The last number in a range that passes a test. The first does, and none does after one that fails. */
function lastTrue(first: number, last: number, test: (number: number) => boolean): number {
  let [low, high] = [first, last];
  // The last one is the likeliest, so it is tried first.
  for (let middle = high; low < high; middle = Math.ceil((low + high) / 2)) {
    if (test(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
