import type { ViewOf } from '../../core/game.js';
import { Session } from '../../core/session.js';
import { type Par, parOf } from '../coach/review.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import type { PuzzleController } from '../play/controller.js';
import { FULL_BUDGET } from '../solver.js';
import type { Printer } from './printer.js';

/** An exercise is one puzzle on a worksheet. */
export interface Exercise<G extends Puzzle> {
  readonly title: string;
  readonly view: ViewOf<G>;
  readonly par?: Par;
  readonly note?: string;
  /** The answer is printed on the last page. It is empty if no win is known. */
  readonly answer?: string;
}

/** Makes an exercise with its par and its answer. Every teleport is shown, since paper can't reveal one later. */
export function solvedExercise<G extends Puzzle>(definition: PuzzleDefinition<G>, setup: G['setup']): Exercise<G> {
  const { solver } = definition;
  const solution = solver.solveSetup(setup, { steps: FULL_BUDGET });
  const answer = solver.spellPlan(solution.plan ?? []);
  return { title: definition.title(setup), view: solver.reveal(setup).view, par: parOf(solution), answer };
}

/** Makes an exercise from the start of a game in play. It shows only what the player has found out so far. */
export function knownExercise<G extends Puzzle>(controller: PuzzleController<G>, printer: Printer<G>): Exercise<G> {
  const copy = Session.open(controller.definition.kind, controller.save());
  for (const _ of copy.moves) copy.game.takeBack();
  const note = printer.caveat?.(copy.game.setup);
  return { title: controller.state.title, view: copy.observe(), par: controller.state.par, note };
}

/** Makes an exercise and its answer from a game in play. That counts as a hint. Returns nothing if it is cancelled. */
export async function answeredExercise<G extends Puzzle>(
  controller: PuzzleController<G>,
  printer: Printer<G>,
): Promise<Exercise<G> | undefined> {
  const { ok, line, message } = await controller.solution();
  if (!ok) return undefined;
  // If no plan was found, no hint was counted, so nothing hidden may be shown.
  if (!line) return { ...knownExercise(controller, printer), answer: message };
  const par = { moves: line.plan.length, proven: line.proven ?? false };
  const answer = controller.definition.solver.spellPlan(line.plan);
  return { title: controller.state.title, view: line.from, par, answer };
}
