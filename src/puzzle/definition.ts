import type { EventOf, FullUndoGame, GameDefinition, MoveOf, Refusal, ViewOf } from '../core/game.js';
import { capitalize, count } from '../core/text/format.js';
import type { Level } from './levels.js';
import type { BoardSet, Origin, Series } from './origin.js';
import { boardName } from './sets.js';
import type { Solver } from './solver.js';

/** What the two puzzles' observations share. */
export interface PuzzleView {
  readonly status: 'playing' | 'won' | 'lost';
  readonly moves: number;
}

/** A game whose moves can be taken back. */
export interface Puzzle extends FullUndoGame<string, { readonly type: string }, PuzzleView> {
  readonly setup: Origin;
}

/** How people talk to a puzzle and about it: all that a front end needs besides the rules. */
export interface PuzzleDefinition<G extends Puzzle> extends GameDefinition<G> {
  readonly solver: Solver<G>;
  readonly help: readonly string[];
  /** A short name for a puzzle's contents, which does not depend on its title or its seed. */
  fingerprint(setup: G['setup']): string;
  /** The moves that a tidied line asks for, or why there are none, if it is about moves at all. */
  parseMoves(line: string, view: ViewOf<G>): MoveOf<G>[] | Refusal | undefined;
  /** Whether an event stops a run of several steps. */
  interrupts(event: EventOf<G>): boolean;
  /** Whether the player knows that a legal move does no harm. If left out, a held key makes one move only. */
  isHarmless?(view: ViewOf<G>, move: MoveOf<G>): boolean;
  /** For a puzzle in which the player chooses who moves. */
  readonly team?: {
    /** In the order of choosing. */
    readonly members: readonly string[];
    isPresent(view: ViewOf<G>, member: string): boolean;
    moverOf(move: MoveOf<G>): string;
  };
  describe(events: readonly EventOf<G>[]): string;
  /** The position in words, for someone who can't see the picture. */
  look(view: ViewOf<G>): string;
  /** Of every course, one after the other. */
  readonly levels: readonly Level[];
  /** A second course, and the levels of the first whose winners are told of it. */
  readonly sequel?: { readonly series: Series; readonly after: readonly number[]; readonly offer: string };
  /** Throws `InputError` if there is no such level. */
  level(number: number, series?: Series): G;
  /** For a puzzle that has sets: the board that `set.number` names. Throws `InputError` if it is damaged. */
  inSet?(set: BoardSet, seed: string | undefined): G;
  /** A fresh game of the same sort. Stored puzzles are fetched when first wanted, so it may take a moment. */
  another(setup: G['setup'], seed: string): G | Promise<G>;
}

/** How far along a puzzle is, for a list of saves. */
export function progressOf({ status, moves }: PuzzleView): string {
  return `${{ playing: '', won: 'won in ', lost: 'lost after ' }[status]}${count(moves, 'move')}`;
}

/** @internal The name of a level, a daily, a set's board, or a puzzle with a title of its own. */
export function givenTitle({ level, daily, title, series, set }: Origin): string | undefined {
  if (set) return title ?? boardName(set.name, set.number);
  const name = daily ? `daily ${daily}` : level && `level ${level}, ${title}`;
  return name ? capitalize(series ? `${series} ${name}` : name) : title;
}
