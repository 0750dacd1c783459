import type { MoveOf, ViewOf } from '../../core/game.js';
import type { Puzzle, PuzzleBasics } from '../definition.js';
import { observeTurns, readPlayedGame } from './played-game.js';
import type { Review } from './review.js';

/** A line of play is a sequence of moves from some position. It is shown to the player, but not played. */
export interface LineOfPlay<G extends Puzzle> {
  readonly from: ViewOf<G>;
  readonly plan: readonly MoveOf<G>[];
  readonly caption: string;
  /** For a whole solution, this is true if it is certain that no shorter win exists. */
  readonly proven?: boolean;
}

/** For each mistake that a review explains, returns better moves, and the board that the player saw before it. */
export function betterLines<G extends Puzzle>(
  definition: PuzzleBasics<G>,
  save: string,
  { lessons }: Review,
): LineOfPlay<G>[] {
  const wanted = lessons.filter(({ line }) => line);
  const lines: LineOfPlay<G>[] = [];
  for (const { before } of observeTurns(definition, readPlayedGame(definition, save))) {
    const lesson = wanted[lines.length];
    if (!lesson) break;
    if (lesson.number !== before.moves + 1) continue;
    lines.push({ from: before, plan: lesson.line ?? [], caption: `Move ${lesson.number}: ${lesson.remark}` });
  }
  return lines;
}

/** Returns the position before each move of `plan`, and the position after its last move. */
export function viewsAlong<G extends Puzzle>(
  { solver }: PuzzleBasics<G>,
  { from, plan }: Pick<LineOfPlay<G>, 'from' | 'plan'>,
): ViewOf<G>[] {
  const game = solver.imagine(from);
  const views = [from];
  for (const move of plan) {
    game.play(move);
    views.push(game.observe() as ViewOf<G>);
  }
  return views;
}
