// A search that stops early leaves a move's waste uncertain. But the waste of a series of moves depends only on its two
// ends: it is the number of moves, minus how much nearer they brought the win. So two good searches can settle it.

import type { Outlook } from './outlook.js';
import { type Hindsight, isRisky, type SearchedTurn } from './verdict.js';

interface Series {
  readonly start: Outlook;
  end: Outlook;
  moves: number;
}

/** Splits a game where a discovery changed what the player saw. A risky move stands alone, and a hinted one is left out. */
export function seriesOf(moves: readonly SearchedTurn[]): Series[] {
  const all: Series[] = [];
  let open: Series | undefined;
  for (const { turn, before, foreseen } of moves) {
    if (turn.hinted || isRisky(turn) || before !== open?.end) open = undefined;
    if (turn.hinted) continue;
    if (!open) {
      open = { start: before, end: before, moves: 0 };
      all.push(open);
    }
    open.end = foreseen;
    open.moves++;
    if (isRisky(turn)) open = undefined;
  }
  return all;
}

/** Returns the most that a series can have wasted. With no safe win, only circles count, and they need no search. */
export function mostWasteOf({ start, end, moves }: Series, hindsight: Hindsight): number {
  return start.lowerBound === Infinity ? 0 : Math.max(0, moves + hindsight.lengthFrom(end) - start.lowerBound);
}
