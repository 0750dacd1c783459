import type { MoveOf, ViewOf } from '../../core/game.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { historyOf, observeTurns } from './history.js';
import type { Review } from './review.js';

/** A run of moves from a position, to be shown without being played. */
export interface Line<G extends Puzzle> {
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
): Line<G>[] {
  const wanted = lessons.filter(({ line }) => line);
  const lines: Line<G>[] = [];
  for (const { before } of observeTurns(definition, historyOf(definition, save))) {
    const lesson = wanted[lines.length];
    if (!lesson) break;
    if (lesson.number !== before.moves + 1) continue;
    lines.push({ from: before, plan: lesson.line ?? [], caption: `Move ${lesson.number}: ${lesson.remark}` });
  }
  return lines;
}

/** The position before each move of a line, and after the last. */
export function viewsAlong<G extends Puzzle>({ analyst }: PuzzleDefinition<G>, { from, plan }: Line<G>): ViewOf<G>[] {
  const game = analyst.imagine(from);
  return [
    from,
    ...plan.map((move) => {
      game.play(move);
      return game.observe() as ViewOf<G>;
    }),
  ];
}
