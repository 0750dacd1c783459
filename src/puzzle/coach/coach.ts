// The coach answers three questions about a puzzle: what its par is, which move to make next, and how well it has been
// played. It knows no rules, and asks the puzzle's `Solver` instead. Each question comes with the game's save, which is
// plain text, so the coach can work in another thread. docs/solvers.md explains the methods.

import { parseSave } from '../../core/save.js';
import { Session } from '../../core/session.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { FULL_BUDGET, type Solution } from '../solver.js';
import { type Hint, hintToUndo } from './hints.js';
import { viewsAlong } from './lines.js';
import { readPlayedGame } from './played-game.js';
import type { Review } from './review.js';
import { Reviewer } from './reviewer.js';

/** A `Coach` answers at once. A `WorkerCoach` answers later, or with `undefined` if the question was cancelled. */
export interface AnyCoach {
  solve(save: string): Solution | Promise<Solution | undefined>;
  hint(save: string): Hint | Promise<Hint | undefined>;
  review(save: string): Review | Promise<Review | undefined>;
  /** Call this after each move of a game that will be scored, so that the review can begin during play. */
  follow?(save: () => string): void;
  cancel?(question: 'hint' | 'review'): void;
}

export class Coach implements AnyCoach {
  readonly #definition: PuzzleDefinition<Puzzle>;
  readonly #reviewer: Reviewer;
  /** Hints keep to one plan. This holds the save's first line, and the key of the position before each move. */
  #hinted = { header: '', plan: [] as readonly string[], keys: [] as string[] };

  constructor(definition: PuzzleDefinition<Puzzle>) {
    this.#definition = definition;
    this.#reviewer = new Reviewer(definition);
  }

  /** Finds the shortest safe win from the start, with nothing hidden. The length of that win is par. */
  solve(save: string): Solution {
    const { setup } = Session.begin(this.#definition.kind, parseSave(save)).game;
    return this.#definition.solver.solveSetup(setup, { steps: FULL_BUDGET });
  }

  /** Suggests the next move. The solver is shown only what the player sees, so a hint gives no secret away. */
  hint(save: string): Hint {
    const { kind, solver } = this.#definition;
    const { view, turns } = readPlayedGame(this.#definition, save);
    if (view.status === 'won')
      return { move: null, plan: [], message: 'The game is won: there is nothing left to hint.' };
    const header = save.slice(0, save.indexOf('\n'));
    const key = solver.keyOf(view);
    if (view.status === 'lost' || header !== this.#hinted.header || !this.#hinted.keys.includes(key)) {
      const { status, plan } = solver.solve(view, { steps: FULL_BUDGET });
      if (!plan) return hintToUndo(solver, Session.open(kind, save).game, turns, status === 'unwinnable');
      const views = viewsAlong(this.#definition, { from: view, plan: plan.slice(0, -1) });
      this.#hinted = { header, plan, keys: views.map(solver.keyOf) };
    }
    const plan = this.#hinted.plan.slice(this.#hinted.keys.indexOf(key));
    return { move: plan[0] ?? null, plan, idea: solver.ideaOf(view, plan), message: solver.explain(view, plan) };
  }

  review(save: string): Review {
    return this.#reviewer.review(save);
  }

  /** Does the searches for the moves so far, so that a later review is quick. */
  prepare(save: string): void {
    this.#reviewer.prepare(save);
  }
}
