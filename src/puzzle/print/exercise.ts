import type { ViewOf } from '../../core/game.js';
import { Session } from '../../core/session.js';
import { type Par, parOf } from '../coach/review.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import type { PuzzleController } from '../play/controller.js';
import { FULL_BUDGET } from '../solver.js';
import type { Printer } from './printer.js';

/** One puzzle of a worksheet. */
export interface Exercise<G extends Puzzle> {
  readonly title: string;
  readonly view: ViewOf<G>;
  readonly par?: Par;
  readonly note?: string;
  /** The plan for the last page. It is empty if no win is known. */
  readonly answer?: string;
}

/** Paper can't spring a surprise, so nothing is hidden. The par is the one that the game would show. */
export function solvedExercise<G extends Puzzle>(definition: PuzzleDefinition<G>, setup: G['setup']): Exercise<G> {
  const { solver } = definition;
  const solution = solver.solveSetup(setup, { steps: FULL_BUDGET });
  const answer = solver.spellPlan(solution.plan ?? []);
  return { title: definition.title(setup), view: solver.reveal(setup).view, par: parOf(solution), answer };
}

/** The start of a game in play, with no more than its player has found out. */
export function knownExercise<G extends Puzzle>(controller: PuzzleController<G>, printer: Printer<G>): Exercise<G> {
  const copy = Session.open(controller.definition.kind, controller.save());
  for (const _ of copy.moves) copy.game.takeBack();
  const note = printer.caveat?.(copy.game.setup);
  return { title: controller.state.title, view: copy.observe(), par: controller.state.par, note };
}

/** The same with its answer, which costs what the solution costs. Resolves to nothing if the search is cancelled. */
export async function answeredExercise<G extends Puzzle>(
  controller: PuzzleController<G>,
  printer: Printer<G>,
): Promise<Exercise<G> | undefined> {
  const { ok, line, message } = await controller.solution();
  if (!ok) return undefined;
  // With no plan there was no charge, so nothing is revealed.
  if (!line) return { ...knownExercise(controller, printer), answer: message };
  const par = { moves: line.plan.length, proven: line.proven ?? false };
  return {
    title: controller.state.title,
    view: line.from,
    par,
    answer: controller.definition.solver.spellPlan(line.plan),
  };
}
