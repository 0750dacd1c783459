import { InputError } from '../../core/errors.js';
import { figure } from '../../core/text/format.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import { type Exercise, solvedExercise } from '../../puzzle/print/exercise.js';
import type { Printer } from '../../puzzle/print/printer.js';
import { makeWorksheet } from '../../puzzle/print/worksheet.js';
import { write } from '../io/output.js';
import { withProgress } from '../io/progress.js';

/** The most puzzles on a worksheet. Each may take a second to solve, and a board file can hold 250,000 of them. */
const MAX_PUZZLES = 500;

export function checkPuzzleCount(count: number): void {
  if (count < 1 || count > MAX_PUZZLES)
    throw new InputError(`A worksheet has 1 to ${MAX_PUZZLES} puzzles, not ${figure(count)}.`);
}

export async function printWorksheet<G extends Puzzle>(
  definition: PuzzleDefinition<G>,
  printer: Printer<G>,
  setups: readonly G['setup'][],
): Promise<void> {
  checkPuzzleCount(setups.length);
  function* solve(): Generator<number, Exercise<G>[]> {
    const exercises: Exercise<G>[] = [];
    for (const setup of setups) yield exercises.push(solvedExercise(definition, setup)) / setups.length;
    return exercises;
  }
  write(makeWorksheet(definition.kind.name, printer, await withProgress('Solving', solve())));
}
