import type { ViewOf } from '../../core/game.js';
import { Session } from '../../core/session.js';
import { parOf } from '../coach/par.js';
import type { Par } from '../coach/review.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import type { PuzzleController } from '../play/controller.js';
import { FULL_BUDGET } from '../solver.js';
import type { Printer } from './printer.js';

export interface Exercise<G extends Puzzle> {
  readonly title: string;
  readonly view: ViewOf<G>;
  readonly par?: Par;
  readonly note?: string;
  /** The answer is printed on the last page. It is empty if no win is known. */
  readonly answer?: string;
}

/** Makes an exercise with its answer. Every teleport is shown, because paper can't reveal one during play. */
export function solvedExercise<G extends Puzzle>(definition: PuzzleDefinition<G>, setup: G['setup']): Exercise<G> {
  const { solver } = definition;
  const solution = solver.solveSetup(setup, { steps: FULL_BUDGET });
  const answer = solver.spellPlan(solution.plan ?? []);
  return { title: definition.title(setup), view: solver.reveal(setup).view, par: parOf(solution), answer };
}

/** Makes an exercise from the current game's starting position. It shows only what the player has discovered. */
export function knownExercise<G extends Puzzle>(controller: PuzzleController<G>, printer: Printer<G>): Exercise<G> {
  const copy = Session.open(controller.definition.kind, controller.save());
  for (const _ of copy.moves) copy.game.takeBack();
  const note = printer.caveat?.(copy.game.setup);
  return { title: controller.state.title, view: copy.observe(), par: controller.state.par, note };
}

/** Makes an exercise with an answer from the current game, which counts as a hint. Gives `undefined` if cancelled. */
export async function answeredExercise<G extends Puzzle>(
  controller: PuzzleController<G>,
  printer: Printer<G>,
): Promise<Exercise<G> | undefined> {
  const { ok, line, message } = await controller.solution();
  if (!ok) return undefined;
  // If no plan was found, the player was not charged a hint, so the exercise must not reveal anything hidden.
  if (!line) return { ...knownExercise(controller, printer), answer: message };
  const par = { moves: line.plan.length, proven: line.proven ?? false };
  const answer = controller.definition.solver.spellPlan(line.plan);
  return { title: controller.state.title, view: line.from, par, answer };
}
