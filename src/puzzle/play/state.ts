import type { Reply } from '../../core/commands.js';
import type { PlayState } from '../../core/controller.js';
import type { EventOf, MoveOf } from '../../core/game.js';
import type { LineOfPlay } from '../coach/lines.js';
import type { Par, Review } from '../coach/review.js';
import type { Puzzle } from '../definition.js';

export interface Result {
  readonly review: Review;
  /** After a daily puzzle is won, this is the result as text for the player to share. */
  readonly share?: string;
}

export type HelpKind = 'hint' | 'review' | 'solution';

/** The part of a puzzle's state that comes from the coach, which finds hints and scores. */
export interface CoachState<G extends Puzzle> {
  /** The winning plan of the latest hint. The list is emptied when the position changes. */
  readonly hinted: readonly MoveOf<G>[];
  readonly thinking: HelpKind | false;
  /** Par (the fewest moves that win) is missing until it is found, and whenever it could reveal something hidden. */
  readonly par?: Par;
  readonly result?: Result;
}

export type PuzzleState<G extends Puzzle> = PlayState<G> & CoachState<G>;

/** The reply to a hint, a review or a solution has some of these fields too. */
export interface CoachReply<G extends Puzzle> extends Reply<EventOf<G>>, Partial<Result> {
  /** This is the hinted move, or null if there is no move to give. */
  readonly hint?: string | null;
  /** This says what the hint's plan does first. The first hint tells only the idea, and the next tells the move. */
  readonly idea?: string;
  /** The solution's starting position and moves, for the terminal or the browser to draw. */
  readonly line?: LineOfPlay<G>;
  readonly plan?: readonly string[];
  /** If the hint is null, the player should undo this many moves. */
  readonly undo?: number;
}

/** If the player has no legal move, this adds advice to `message`: undo, restart, or start a new game. */
export function withDeadEnd<G extends Puzzle>(message: string, { view, legal, canUndo }: PlayState<G>): string {
  if (view.status !== 'playing' || legal.length > 0) return message;
  return `${message} Nobody can move. ${canUndo ? 'Undo, or restart.' : 'Start a new game.'}`.trim();
}
