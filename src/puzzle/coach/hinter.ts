import type { MoveOf, ViewOf } from '../../core/game.js';
import { count } from '../../core/text/format.js';
import type { Analyst } from '../analyst.js';
import type { Puzzle } from '../definition.js';

/** About a second's work. It is counted in steps, so that a slow machine gives the same hint as a fast one. */
export const FULL_BUDGET = 10_000_000;

/** Advice on the next move. */
export interface Hint<Move extends string = string> {
  /** Null when the game is over or no safe win is left. */
  readonly move: Move | null;
  readonly message: string;
  /** The whole win that the move begins. */
  readonly plan: readonly Move[];
  /** With no safe win left: how many moves to undo to have one again. */
  readonly undo?: number;
}

/** An earlier position that may still be winnable, as it would look after undoing to it. */
export interface Retreat<G extends Puzzle> {
  readonly undo: number;
  readonly view: ViewOf<G>;
}

/** Gives hints from observations alone. It keeps to one plan until the player leaves it or learns something. */
export class Hinter<G extends Puzzle> {
  readonly #analyst: Analyst<G>;
  #plan: readonly MoveOf<G>[] = [];
  /** The position before each move of the plan. */
  #route: readonly string[] = [];

  constructor(analyst: Analyst<G>) {
    this.#analyst = analyst;
  }

  hint(view: ViewOf<G>, retreats: Iterable<Retreat<G>>): Hint<MoveOf<G>> {
    if (view.status === 'won')
      return { move: null, plan: [], message: 'The game is won: there is nothing left to hint.' };
    if (view.status === 'lost') return this.#retreat(retreats);

    const key = this.#analyst.keyOf(view);
    if (!this.#route.includes(key)) {
      const { status, plan } = this.#analyst.solve(view, { steps: FULL_BUDGET });
      if (status === 'unwinnable') return this.#retreat(retreats);
      if (!plan) return { move: null, plan: [], message: 'No safe win was found from here, though there may be one.' };
      this.#adopt(view, plan);
    }
    const plan = this.#plan.slice(this.#route.indexOf(key));
    return { move: plan[0] ?? null, plan, message: this.#analyst.explain(view, plan) };
  }

  #adopt(view: ViewOf<G>, plan: readonly MoveOf<G>[]): void {
    const game = this.#analyst.imagine(view);
    this.#plan = plan;
    this.#route = plan.map((move) => {
      const key = this.#analyst.keyOf(game.observe() as ViewOf<G>);
      game.play(move);
      return key;
    });
  }

  #retreat(retreats: Iterable<Retreat<G>>): Hint<MoveOf<G>> {
    let proven = true;
    for (const { undo, view } of retreats) {
      // Any plan will do here, so the search need not be long.
      const { status, plan } = this.#analyst.solve(view, { steps: FULL_BUDGET / 100 });
      proven &&= status !== 'unknown';
      if (!plan) continue;
      return {
        move: null,
        plan: [],
        undo,
        message: `No safe win is left. Undo ${count(undo, 'move')} to have one again.`,
      };
    }
    return {
      move: null,
      plan: [],
      message: proven
        ? 'There is no safe win, from here or from the start.'
        : 'No safe win is left, and none was found from earlier, though there may be one.',
    };
  }
}
