import { count } from '../../core/text/format.js';
import type { Puzzle } from '../definition.js';
import { FULL_BUDGET, type Solver } from '../solver.js';
import type { Turn } from './played-game.js';

export interface Hint {
  /** There is no move to suggest when the game is over, or when no safe win is left. */
  readonly move: string | null;
  readonly message: string;
  /** The idea says what the plan achieves first. The player is told it before the move. */
  readonly idea?: string;
  /** This is the whole win that the move begins. */
  readonly plan: readonly string[];
  /** If no safe win is left, the player can have one again by undoing this many moves. */
  readonly undo?: number;
}

/**
 * Finds the latest position of a game that still has a safe win, and tells the player to undo to it. `proven` says
 * whether it is certain that the present position has none. The search takes back and replays the moves of `game`.
 */
export function hintToUndo(solver: Solver<Puzzle>, game: Puzzle, turns: readonly Turn[], proven: boolean): Hint {
  let allProven = proven;
  let played = turns.length;
  const isWinnableAfter = (moves: number): boolean => {
    for (; played > moves; played--) game.takeBack();
    for (const { move } of turns.slice(played, moves)) game.play(move);
    played = moves;
    // Any plan will do here, so the search need not be long.
    const { status, plan } = solver.solve(game.observe(), { steps: FULL_BUDGET / 4 });
    allProven &&= status !== 'unknown';
    return plan !== undefined;
  };
  const unsafe = turns.map((turn) => turn.unsafe ?? false);
  const now = proven ? 'No safe win is left.' : 'No safe win was found from here, though there may be one.';
  // Safe moves can lose a safe win but never gain one. So within each run of safe moves, a binary search works.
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
