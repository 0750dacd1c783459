import type { EventOf, MoveOf, ViewOf } from '../../core/game.js';
import type { LineOfPlay } from '../coach/lines.js';
import type { Par, Review } from '../coach/review.js';
import type { Puzzle } from '../definition.js';

/** The score of a game that is over. */
export interface Result {
  readonly review: Review;
  /** For a daily that is won: a few lines to paste. */
  readonly share?: string;
}

/** All that a front end shows of a puzzle. It holds nothing that is hidden from the player, and never changes. */
export interface PuzzleState<G extends Puzzle> {
  readonly view: ViewOf<G>;
  /** What has just led to this position. */
  readonly events: readonly EventOf<G>[];
  readonly legal: readonly MoveOf<G>[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The member whom the arrows move. It stays with one who is lost, so the next key can't walk another into harm. */
  readonly chosen: string;
  /** The win that the latest hint begins, until the position changes. */
  readonly hinted: readonly MoveOf<G>[];
  /** Whether a hint or a review is being searched for. */
  readonly thinking: boolean;
  /** Once it is known, unless it would give a secret away. */
  readonly par?: Par;
  readonly result?: Result;
}

/** Gets the new state, and the part of it that has changed. */
export type Listener<G extends Puzzle> = (state: PuzzleState<G>, change: Partial<PuzzleState<G>>) => void;

/** The answer to one command. */
export interface Reply<G extends Puzzle> extends Partial<Result> {
  readonly ok: boolean;
  readonly message: string;
  readonly events: readonly EventOf<G>[];
  /** Why it was refused, or why a run of steps stopped short. */
  readonly code?: string;
  /** The answer to `hint`: a move, or null when there is none to give. */
  readonly hint?: string | null;
  /** With a hint: what the plan does first. The first hint says only this, and the next says the move. */
  readonly idea?: string;
  /** With a solution: what to draw. */
  readonly line?: LineOfPlay<G>;
  /** With a hint or a solution: the whole win. */
  readonly plan?: readonly string[];
  /** With a null hint: how many moves to undo. */
  readonly undo?: number;
}

/** A front end shows every message through this, so that a player who has no legal move is told of the way out. */
export function withDeadEnd<G extends Puzzle>(message: string, { view, legal, canUndo }: PuzzleState<G>): string {
  if (view.status !== 'playing' || legal.length > 0) return message;
  return `${message} Nobody can move. ${canUndo ? 'Undo, or restart.' : 'Start a new game.'}`.trim();
}

export function said<G extends Puzzle>(message: string): Reply<G> {
  return { ok: true, message, events: [] };
}

export function refused<G extends Puzzle>(code: string, message: string): Reply<G> {
  return { ok: false, code, message, events: [] };
}
