// Caves and Tunnel are both puzzles: games with undo, a shortest win, levels and stars. This folder has everything that
// they share. Each puzzle describes itself in a `PuzzleDefinition`, and in return gets hints and scores (`coach/`),
// commands (`play/`) and worksheets (`print/`).

import type { Playable } from '../core/controller.js';
import type { FullUndoGame, GameDefinition, MoveOf, ViewOf } from '../core/game.js';
import { capitalize, count } from '../core/text/format.js';
import type { Level } from './levels.js';
import type { BoardSet, Origin, Series } from './origin.js';
import { boardName } from './sets.js';
import type { Solver } from './solver.js';

/** The view of every puzzle has at least these fields. */
export interface PuzzleView {
  readonly status: 'playing' | 'won' | 'lost';
  readonly moves: number;
}

/** A puzzle is a game whose moves are counted, and can all be taken back. */
export interface Puzzle extends FullUndoGame<string, { readonly type: string }, PuzzleView> {
  readonly setup: Origin;
}

/** A definition holds everything that a front end needs to know about a puzzle, apart from its rules. */
export interface PuzzleDefinition<G extends Puzzle> extends GameDefinition<G>, Playable<G> {
  readonly solver: Solver<G>;
  readonly help: readonly string[];
  /** Returns a short code for a puzzle's contents. The code does not depend on the puzzle's title or seed. */
  fingerprint(setup: G['setup']): string;
  /** Tells whether the player knows that a move does no harm. Without this method, a held key makes only one move. */
  isHarmless?(view: ViewOf<G>, move: MoveOf<G>): boolean;
  /** Describes a position in words, for a player who can't see the picture. */
  look(view: ViewOf<G>): string;
  /** These are the levels of all the courses, one course after another. */
  readonly levels: readonly Level[];
  /** A sequel is a second course. It is offered to a player who has just won one of the levels in `after`. */
  readonly sequel?: { readonly series: Series; readonly after: readonly number[]; readonly offer: string };
  /** Throws `InputError` if there is no such level. */
  level(number: number, series?: Series): G;
  /** Starts the board of a set that `set.number` names. Throws `InputError` if that board is damaged. */
  inSet?(set: BoardSet, seed: string | undefined): G;
  /** Starts a new game of the same sort. The result may be a promise, since stored puzzles are fetched on demand. */
  another(setup: G['setup'], seed: string): G | Promise<G>;
}

/** Says how far a game has come, as in "won in 12 moves", for a list of saves. */
export function progressOf({ status, moves }: PuzzleView): string {
  return `${{ playing: '', won: 'won in ', lost: 'lost after ' }[status]}${count(moves, 'move')}`;
}

/** @internal Returns the name of a level, a daily or a set's board, or else the title that the puzzle was given. */
export function givenTitle({ level, daily, title, series, set }: Origin): string | undefined {
  if (set) return title ?? boardName(set.name, set.number);
  const name = daily ? `daily ${daily}` : level && `level ${level}, ${title}`;
  return name ? capitalize(series ? `${series} ${name}` : name) : title;
}
