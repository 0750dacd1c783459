// These are the demands that a graded puzzle must meet.

import type { Effect } from '../../src/games/caves/solver/deep-board.js';
import type { Analysis } from './analyse.js';
import type { Rows } from './grid.js';

/** The easier grades are kept short: a long plan of little depth is mostly walking. */
export const GRADES = [
  { depth: 2, mostPar: 14 },
  { depth: 3, mostPar: 16 },
  { depth: 4, mostPar: 19 },
  { depth: 6, mostPar: 23 },
  { depth: 8, mostPar: 27 },
  { depth: 10, mostPar: 30 },
  { depth: 12, mostPar: 30 },
] as const;

export const PUZZLES_PER_GRADE = 104;
const LEAST_PAR = 10;
/** With fewer positions, there is hardly a wrong turn to take. With more, the puzzle is hard to read. */
const POSITIONS = { least: 100, most: 4000 };
const LONGEST_WALK = 7;

/** For each terrain of Deep Caves, this lists the effects that count as using it. */
const TOOLS: Readonly<Record<string, readonly Effect[]>> = {
  '@': ['push', 'sink'],
  '|': ['gate'],
  1: ['jump', 'swap'],
};

/** A mix is a combination of boulders, gates and twins. */
export const MIXES = ['@', '|', '1', '@|', '@1', '|1', '@|1'] as const;

export const mixOf = (rows: Rows): string => [...'@|1'].filter((sign) => rows.join('').includes(sign)).join('');

/** Returns a grade from 1 to 7, or 0 if the board is too shallow for any grade. */
export const gradeOf = (depth: number): number => GRADES.filter((grade) => depth >= grade.depth).length;

/** A turn is an unbroken run of one member's moves. */
export const turnsOf = (plan: readonly string[]): string[] =>
  plan
    .map((move) => move[0])
    .join('')
    .match(/A+|M+|F+/g) ?? [];

/** Measures, roughly in moves, how far a board is from meeting each demand of its grade. 0 means that it is met. */
export function faults(rows: Rows, analysis: Analysis, grade = gradeOf(analysis.depth)): Record<string, number> {
  const { par, plan, effects, closingWalk, positions } = analysis;
  const over = (value: number, most: number) => Math.max(0, value - most);
  const turns = turnsOf(plan);
  const oneStepTurns = turns.filter((turn) => turn.length === 1).length;
  const walks = effects.map((effect) => (effect === 'walk' ? 'w' : ' ')).join('');
  const work = effects.filter((effect) => effect !== 'walk').length;
  const unused = [...mixOf(rows)].filter((sign) => !TOOLS[sign]?.some((effect) => effects.includes(effect)));
  const idle = [...'MF'].filter(
    (helper) => rows.join('').includes(helper) && !plan.some(([member]) => member === helper),
  );
  return {
    short: over(LEAST_PAR, par),
    long: over(par, GRADES[grade - 1]?.mostPar ?? 0),
    closingWalk: over(closingWalk, Math.floor(par / 3)),
    longWalk: over(Math.max(...walks.split(' ').map((walk) => walk.length)), LONGEST_WALK),
    littleWork: over(Math.max(4, Math.ceil(par / 4)), work),
    fiddly: over(oneStepTurns, Math.floor(turns.length * 0.4)) + over(turns.length, Math.floor(par * 0.55)),
    unusedTerrain: 2 * unused.length,
    idleHelper: 2 * idle.length,
    forced: over(POSITIONS.least, positions) / 30,
    wide: over(positions, POSITIONS.most) / 500,
  };
}

export const sumOfFaults = (...board: Parameters<typeof faults>): number =>
  Object.values(faults(...board)).reduce((sum, fault) => sum + fault);
