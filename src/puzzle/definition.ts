// Caves and Tunnel are both puzzles: games with undo, a shortest win, levels and stars. This folder has everything that
// they share. Each puzzle supplies a `PuzzleDefinition`, which this folder uses to make hints and scores (`coach/`),
// commands (`play/`) and worksheets (`print/`).

import type { Playable } from '../core/controller.js';
import type { FullUndoGame, GameDefinition, MoveOf, ViewOf } from '../core/game.js';
import { capitalize, count } from '../core/text/format.js';
import type { Level } from './levels.js';
import type { BoardSet, Origin, Series } from './origin.js';
import { boardName } from './sets.js';
import type { Solver, SolverBasics } from './solver.js';

/** The view of every puzzle has at least these fields. */
export interface PuzzleView {
  readonly status: 'playing' | 'won' | 'lost';
  readonly moves: number;
}

/** A puzzle is a game whose moves are counted, and can all be undone. */
export interface Puzzle extends FullUndoGame<string, { readonly type: string }, PuzzleView> {
  readonly setup: Origin;
}

/** This holds all that a front end needs to play a puzzle. It may lack the searches, which a coach does. */
export interface PuzzleBasics<G extends Puzzle> extends GameDefinition<G>, Playable<G> {
  readonly solver: SolverBasics<G> & Partial<Solver<G>>;
  readonly help: readonly string[];
  /** Returns a short hash of a puzzle's contents. The hash does not depend on the puzzle's title or seed. */
  fingerprint(setup: G['setup']): string;
  /** Checks that a move looks harmless to the player. Without this method, holding a key down makes only one move. */
  isHarmless?(view: ViewOf<G>, move: MoveOf<G>): boolean;
  /** Describes a position in words, for a player who can't see the picture. */
  look(view: ViewOf<G>): string;
  /** All the puzzle's levels. If there are two courses (series of levels), the second follows the first. */
  readonly levels: readonly Level[];
  /** Starts the level with this number. Throws `InputError` if there is no such level. */
  level(number: number, series?: Series): G;
  /** Starts board number `set.number` from a file of several boards. Throws `InputError` if that board is invalid. */
  inSet?(set: BoardSet, seed: string | undefined): G;
  /** Starts a new game like `setup`. The result may be a promise, because stored puzzles load only when needed. */
  another(setup: G['setup'], seed: string): G | Promise<G>;
}

/** A definition has a whole solver, so a `Coach` can use it. */
export interface PuzzleDefinition<G extends Puzzle> extends PuzzleBasics<G> {
  readonly solver: Solver<G>;
}

/** Describes a game's progress, as in "won in 12 moves", for a list of saves. */
export function progressOf({ status, moves }: PuzzleView): string {
  return `${{ playing: '', won: 'won in ', lost: 'lost after ' }[status]}${count(moves, 'move')}`;
}

/** @internal Names a level, a daily puzzle or a board from a set. Otherwise returns the puzzle's own title. */
export function givenTitle({ level, daily, title, series, set }: Origin): string | undefined {
  if (set) return title ?? boardName(set.name, set.number);
  const name = daily ? `daily ${daily}` : level && `level ${level}, ${title}`;
  return name ? capitalize(series ? `${series} ${name}` : name) : title;
}
