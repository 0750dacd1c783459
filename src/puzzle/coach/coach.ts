import type { MoveOf, ViewOf } from '../../core/game.js';
import { parseSave } from '../../core/save.js';
import { Session } from '../../core/session.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { FULL_BUDGET, type Solution } from '../solver.js';
import { type Hint, Hinter, type Past } from './hinter.js';
import { readPlayedGame, type Turn } from './played-game.js';
import { type Review, Reviewer } from './review.js';

/** Answers questions about a game, given its save. Front ends pass them on to a worker, which may cancel: `undefined`. */
export interface AnyCoach {
  solve(save: string): Solution | Promise<Solution | undefined>;
  hint(save: string): Hint | Promise<Hint | undefined>;
  review(save: string): Review | Promise<Review | undefined>;
  /** Is told of each move of a game that will be scored, so that it can judge them meanwhile. */
  follow?(save: () => string): void;
  cancel?(question: 'hint' | 'review'): void;
}

/** The coach that does the work. Saves are plain text, so they cross to a worker as they are. */
export class Coach<G extends Puzzle> implements AnyCoach {
  readonly #definition: PuzzleDefinition<G>;
  readonly #reviewer: Reviewer<G>;
  #hinter: Hinter<G>;
  #header = '';

  constructor(definition: PuzzleDefinition<G>) {
    this.#definition = definition;
    this.#reviewer = new Reviewer(definition);
    this.#hinter = new Hinter(definition.solver);
  }

  /** The shortest safe win from the start, on the true board. Its length is par. */
  solve(save: string): Solution<MoveOf<G>> {
    const { setup } = Session.begin(this.#definition.kind, parseSave(save)).game;
    return this.#definition.solver.solveSetup(setup, { steps: FULL_BUDGET });
  }

  /** The next move and its purpose, from what the player knows. */
  hint(save: string): Hint<MoveOf<G>> {
    // A plan left over from another game must not be used for this one's hints.
    const header = save.slice(0, save.indexOf('\n'));
    if (header !== this.#header) this.#hinter = new Hinter(this.#definition.solver);
    this.#header = header;
    const { view, turns } = readPlayedGame(this.#definition, save);
    return this.#hinter.hint(view, pastOf(Session.open(this.#definition.kind, save).game, turns));
  }

  /** The score, and a verdict on every move. */
  review(save: string): Review {
    return this.#reviewer.review(save);
  }

  /** Judges the moves so far, ahead of a review. */
  prepare(save: string): void {
    this.#reviewer.prepare(save);
  }
}

function pastOf<G extends Puzzle>(game: G, turns: readonly Turn<G>[]): Past<G> {
  let at = turns.length;
  return {
    unsafe: turns.map((turn) => turn.unsafe ?? false),
    viewAt(moves) {
      for (; at > moves; at--) game.takeBack();
      for (const { move } of turns.slice(at, moves)) game.play(move);
      at = moves;
      return game.observe() as ViewOf<G>;
    },
  };
}
