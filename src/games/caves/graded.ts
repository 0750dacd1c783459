// The graded puzzles. This code and data/deep-caves decide which puzzle a seed or a date gets, so neither ever changes.
import { weekOf } from '../../core/calendar.js';
import { Dice } from '../../core/dice.js';
import { expected, InputError } from '../../core/errors.js';
import { GRADE_FILES } from './graded.generated.js';
import { parseBoards } from './rules/board-text.js';
import { type CavesSetup, GRADES } from './rules/setup.js';

/** Two years of dailies. Boards added to the files later would not be picked. */
export const PUZZLES_A_GRADE = 104;

const parsed = new Map<number, readonly (readonly string[])[]>();

export function gradedBoards(grade: number): readonly (readonly string[])[] {
  const file = GRADE_FILES[grade - 1];
  if (!file) throw new InputError(`There is no grade ${grade}: they run from 1 to ${GRADES}.`);
  const boards = parsed.get(grade) ?? parseBoards(file).map(({ rows }) => rows);
  parsed.set(grade, boards);
  return boards;
}

/** With no grade given, the seed chooses that too. */
export function gradedSetup(seed: string, grade = Dice.fromSeed(seed, 'deep grade').between(1, GRADES)): CavesSetup {
  return setupOf(grade, Dice.fromSeed(seed, 'deep caves').between(0, PUZZLES_A_GRADE - 1), seed);
}

/** From Monday's grade 1 to Sunday's grade 7. */
export function deepDailySetup(date: string): CavesSetup {
  const { week, weekday } = weekOf(date);
  return { ...setupOf(weekday + 1, Math.abs(week) % PUZZLES_A_GRADE, `daily ${date}`), daily: date };
}

function setupOf(grade: number, index: number, seed: string): CavesSetup {
  return { board: expected(gradedBoards(grade)[index]), series: 'deep', grade, seed, charted: true };
}
