import type { MoveOf, ViewOf } from '../../core/game.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { observeTurns, readPlayedGame } from './played-game.js';
import type { Review } from './review.js';

/** A run of moves from a position, to be shown without being played. */
export interface LineOfPlay<G extends Puzzle> {
  readonly from: ViewOf<G>;
  readonly plan: readonly MoveOf<G>[];
  readonly caption: string;
  /** For a whole solution: whether it is known to be a shortest one. */
  readonly proven?: boolean;
}

/** For each of a review's lessons that has one: the better line, from the board as the player saw it then. */
export function betterLines<G extends Puzzle>(
  definition: PuzzleDefinition<G>,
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

/** The position before each move of a line, and after the last. */
export function viewsAlong<G extends Puzzle>(
  { solver }: PuzzleDefinition<G>,
  { from, plan }: LineOfPlay<G>,
): ViewOf<G>[] {
  const game = solver.imagine(from);
  return [
    from,
    ...plan.map((move) => {
      game.play(move);
      return game.observe() as ViewOf<G>;
    }),
  ];
}
