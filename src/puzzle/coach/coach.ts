// The coach answers three questions about a puzzle: its par (the fewest moves), the next move, and how well it was
// played. It contains no rules, and asks the puzzle's `Solver`. A "safe win" loses nobody and needs no luck. Each
// question includes the save as text, so the coach can run in another thread. See docs/solvers.md.

import { parseSave } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { count } from '../../core/text/format.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { type Budget, FULL_BUDGET, type Solution, type Solver } from '../solver.js';
import { viewsAlong } from './lines.js';
import { readPlayedGame, type Turn } from './played-game.js';
import type { Review } from './review.js';
import { Reviewer } from './reviewer.js';

/** The player waits for a hint, so a good plan soon is better than the shortest plan later. */
const HINT_BUDGET: Budget = { steps: FULL_BUDGET, enough: 0.06 * FULL_BUDGET };

export interface Hint {
  /** The suggested move. It is null if the game is over, or if no win without losses or luck is known. */
  readonly move: string | null;
  readonly message: string;
  /** Says what the plan achieves first. The player sees this sentence before the move itself. */
  readonly idea?: string;
  /** All the moves from here to the win. The first one is `move`. */
  readonly plan: readonly string[];
  /** If no win without losses or luck is known, undoing this many moves makes one possible again. */
  readonly undo?: number;
}

/** A `Coach` answers immediately. A `WorkerCoach` returns a promise, which gives `undefined` if it is cancelled. */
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
  /** The plan that hints follow, with its save's first line, and a key for the position before each of its moves. */
  #hinted = { header: '', plan: [] as readonly string[], keys: [] as string[] };

  constructor(definition: PuzzleDefinition<Puzzle>) {
    this.#definition = definition;
    this.#reviewer = new Reviewer(definition);
  }

  /** Finds the shortest win from the start that loses nobody and needs no luck. Its length is the puzzle's par. */
  solve(save: string): Solution {
    const { setup } = Session.begin(this.#definition.kind, parseSave(save)).game;
    return this.#definition.solver.solveSetup(setup, { steps: FULL_BUDGET });
  }

  /** Suggests the next move. The solver gets only what the player sees, so a hint reveals nothing hidden. */
  hint(save: string): Hint {
    const { kind, solver } = this.#definition;
    const { view, turns } = readPlayedGame(this.#definition, save);
    if (view.status === 'won')
      return { move: null, plan: [], message: 'The game is won: there is nothing left to hint.' };
    const header = save.slice(0, save.indexOf('\n'));
    const key = solver.keyOf(view);
    if (view.status === 'lost' || header !== this.#hinted.header || !this.#hinted.keys.includes(key)) {
      const { status, plan } = solver.solve(view, HINT_BUDGET);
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

/**
 * Finds the latest position that has a safe win (no losses, no luck), and tells the player to undo to it. `proven` is
 * true if the current position certainly has no safe win. This function undoes and replays moves on `game`.
 */
function hintToUndo(solver: Solver<Puzzle>, game: Puzzle, turns: readonly Turn[], proven: boolean): Hint {
  let allProven = proven;
  let played = turns.length;
  const isWinnableAfter = (moves: number): boolean => {
    for (; played > moves; played--) game.takeBack();
    for (const { move } of turns.slice(played, moves)) game.play(move);
    played = moves;
    // Any winning plan is enough here, even a long one, so the search gets a small budget.
    const { status, plan } = solver.solve(game.observe(), { steps: FULL_BUDGET / 4, enough: 0 });
    allProven &&= status !== 'unknown';
    return plan !== undefined;
  };
  const unsafe = turns.map((turn) => turn.unsafe ?? false);
  const now = proven ? 'No safe win is left.' : 'No safe win was found from here, though there may be one.';
  // A move with no loss or luck never makes a lost position winnable, so binary search works on a series of them.
  for (let end = turns.length; end >= 0; ) {
    const start = end > 0 ? unsafe.lastIndexOf(true, end - 1) + 1 : 0;
    if (start < turns.length && isWinnableAfter(start)) {
      const undo = turns.length - lastToPass(start, Math.min(end, turns.length - 1), isWinnableAfter);
      const message = `${now} Undo ${count(undo, 'move')} to have one${proven ? ' again' : ' for certain'}.`;
      return { move: null, plan: [], undo, message };
    }
    end = start - 1;
  }
  return { move: null, plan: [], message: allProven ? 'There is no safe win, from here or from the start.' : now };
}

/** Finds the last number of a range that passes a test. `low` must pass, and no number may pass after one has failed. */
function lastToPass(low: number, high: number, test: (number: number) => boolean): number {
  // The highest number is the likeliest answer, so it is tried first.
  for (let middle = high; low < high; middle = Math.ceil((low + high) / 2)) {
    if (test(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
