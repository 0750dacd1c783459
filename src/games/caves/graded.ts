// The graded puzzles are stored boards of Deep Caves, sorted into grades of difficulty. This code and data/deep-caves
// decide which puzzle a seed or a date gets. That puzzle must stay the same, so do not change either of them.
import { weekOf } from '../../core/calendar.js';
import { Dice } from '../../core/dice.js';
import { expected, InputError } from '../../core/errors.js';
import { GRADE_FILES } from './graded.generated.js';
import { parseBoards } from './rules/board-text.js';
import { type CavesSetup, GRADES } from './rules/setup.js';

/** Each grade has one daily puzzle a week, for two years. Boards in a grade's file after these are never picked. */
export const PUZZLES_A_GRADE = 104;

export function gradedBoards(grade: number): readonly (readonly string[])[] {
  const file = GRADE_FILES[grade - 1];
  if (!file) throw new InputError(`There is no grade ${grade}: they run from 1 to ${GRADES}.`);
  return parseBoards(file).map(({ rows }) => rows);
}

/** Picks a stored puzzle by its seed. If no grade (difficulty) is given, the seed chooses the grade too. */
export function gradedSetup(seed: string, grade = Dice.fromSeed(seed, 'deep grade').between(1, GRADES)): CavesSetup {
  return setupOf(grade, Dice.fromSeed(seed, 'deep caves').between(0, PUZZLES_A_GRADE - 1), seed);
}

/** Picks the daily puzzle for a date. The difficulty rises from grade 1 on Monday to grade 7 on Sunday. */
export function deepDailySetup(date: string): CavesSetup {
  const { week, weekday } = weekOf(date);
  return { ...setupOf(weekday + 1, Math.abs(week) % PUZZLES_A_GRADE, `daily ${date}`), daily: date };
}

function setupOf(grade: number, index: number, seed: string): CavesSetup {
  return { board: expected(gradedBoards(grade)[index]), series: 'deep', grade, seed, charted: true };
}
