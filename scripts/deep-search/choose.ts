// Picks each grade's puzzles from the search's finds.
import type { Dice } from '../../src/core/dice.js';
import { expected } from '../../src/core/errors.js';
import { analyse, type Puzzle } from './analyse.js';
import { GRADES, gradeOf, MIXES, mixOf, PUZZLES_PER_GRADE, sumOfFaults, turnsOf } from './grades.js';
import { transpose, widthOf } from './grid.js';
import { DistinctBoards } from './likeness.js';

/** A puzzle scores well for varied work, a short plan and little walking. One-step turns and slow solving cost points. */
function merit({ analysis: { par, plan, effects, positions } }: Puzzle): number {
  const walking = effects.filter((effect) => effect === 'walk').length;
  const oneStepTurns = turnsOf(plan).filter((turn) => turn.length === 1).length;
  return new Set(effects).size - (6 * (walking + oneStepTurns)) / par - par / 6 - Math.max(0, positions - 900) / 500;
}

/** The mixes take turns to add their best puzzle, so that none crowds out the rest. */
function bestOf(finds: readonly Puzzle[], kept: DistinctBoards): Puzzle[] {
  const ranked = finds.toSorted((a, b) => merit(b) - merit(a));
  const queues = MIXES.map((mix) => ranked.filter(({ rows }) => mixOf(rows) === mix));
  const chosen: Puzzle[] = [];
  while (queues.some((queue) => queue.length > 0)) {
    for (const queue of queues) {
      const puzzle = queue.shift();
      if (puzzle && chosen.length < PUZZLES_PER_GRADE && kept.add(puzzle.rows, puzzle.analysis.plan))
        chosen.push(puzzle);
    }
  }
  return chosen;
}

/** Shuffles the puzzles so that neighbours differ in their mix. That works if no mix has over half of the puzzles. */
function shuffled(dice: Dice, puzzles: readonly Puzzle[]): Puzzle[] {
  const left = dice.shuffle(puzzles);
  const order: Puzzle[] = [];
  let last = '';
  while (left.length > 0) {
    const urgent = MIXES.find((mix) => 2 * left.filter(({ rows }) => mixOf(rows) === mix).length > left.length);
    const index = left.findIndex(({ rows }) => (urgent ? mixOf(rows) === urgent : mixOf(rows) !== last));
    const [puzzle] = left.splice(Math.max(0, index), 1) as [Puzzle];
    order.push(puzzle);
    last = mixOf(puzzle.rows);
  }
  return order;
}

/** Turns a board so that it is no taller than it is wide. That can change the plan found, so it is measured again. */
function laidFlat(puzzle: Puzzle): Puzzle {
  if (puzzle.rows.length <= widthOf(puzzle.rows)) return puzzle;
  const rows = transpose(puzzle.rows);
  return { rows, analysis: expected(analyse(rows), 'a win on a turned board') };
}

/** Chooses the boards of each grade. No board may be like another, or like a level. */
export function choose(dice: Dice, finds: readonly Puzzle[], levels: readonly Puzzle[]): Puzzle[][] {
  const kept = new DistinctBoards();
  for (const { rows, analysis } of levels) kept.add(rows, analysis.plan);
  const fit = finds.map(laidFlat).filter(({ rows, analysis }) => sumOfFaults(rows, analysis) === 0);
  // The deepest grades have the fewest boards, so their boards are chosen first.
  const grades = GRADES.map((_, index) => GRADES.length - index).map((grade) => {
    const best = bestOf(
      fit.filter(({ analysis }) => gradeOf(analysis.depth) === grade),
      kept,
    );
    return shuffled(dice, best);
  });
  return grades.reverse();
}
