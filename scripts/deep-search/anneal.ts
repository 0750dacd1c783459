// Simulated annealing makes small random changes to a board, and keeps those that bring it nearer to a grade.
import type { Dice } from '../../src/core/dice.js';
import { analyse, type Puzzle } from './analyse.js';
import { GRADES, gradeOf, mixOf, sumOfFaults } from './grades.js';
import { type Rows, toRows } from './grid.js';
import { trim } from './trim.js';

const STEPS = 6000;
const TEMPERATURE = { first: 0.55, last: 0.2 };
/** The search of a board gives up early if it has very many positions, which saves most of the time. */
const LIMIT = 1500;
/** Boards are seldom trimmed, since trimming costs a hundred steps and gives similar boards the same result. */
const STEPS_BETWEEN_TRIMS = 150;

/** More of any of these makes a board hard to read. */
const SCARCE = { signs: '@|*', most: 3 };

/** Each size is a number of rows and a number of columns. */
const SMALL = [
  [4, 4],
  [4, 5],
  [4, 5],
  [3, 6],
  [5, 5],
  [4, 6],
] as const;
const LARGE = [
  [4, 5],
  [5, 5],
  [4, 6],
  [5, 5],
  [4, 6],
  [5, 6],
] as const;

/** A board always keeps its `fixed` pieces. A change may add or remove the `loose` signs. */
interface Stock {
  readonly fixed: string;
  readonly loose: readonly string[];
}

function stockFor(dice: Dice, grade: number, mix: string): Stock {
  const helpers = grade > 4 ? 'MF' : dice.pick(['MF', 'MF', 'MF', 'MF', 'M', 'F']);
  const has = (sign: string, signs: string) => ((helpers + mix).includes(sign) ? signs : '');
  return {
    fixed: `A$${helpers}${has('@', '@')}${has('|', '|_')}${has('1', '11')}`,
    loose: [...`.......=====*${has('M', '###')}${has('F', 'OO')}O${has('@', '@')}${has('|', '|')}`],
  };
}

/** Changes one cave, or swaps two. Returns undefined if nothing changes, or if the stock forbids the change. */
function mutate(dice: Dice, signs: readonly string[], { fixed, loose }: Stock): string[] | undefined {
  const [a, b] = [dice.between(0, signs.length - 1), dice.between(0, signs.length - 1)];
  const [old, other] = [signs[a] as string, signs[b] as string];
  if (dice.between(0, 1) === 0) return old === other ? undefined : signs.with(a, other).with(b, old);
  const sign = dice.pick(loose);
  const count = (wanted: string) => signs.filter((each) => each === wanted).length;
  const needed = old === '1' || (fixed.includes(old) && count(old) === 1);
  return sign === old || needed || (SCARCE.signs.includes(sign) && count(sign) >= SCARCE.most)
    ? undefined
    : signs.with(a, sign);
}

/** Trims a board, and returns it if it then meets the demands of some grade. */
function finish(rows: Rows): Puzzle | undefined {
  const trimmed = trim(rows);
  const analysis = trimmed && analyse(trimmed);
  return analysis && mixOf(trimmed) && sumOfFaults(trimmed, analysis) === 0 ? { rows: trimmed, analysis } : undefined;
}

/** Looks for a puzzle of one grade and mix. If the grade is not reached, it returns the deepest puzzle that it met. */
export function anneal(dice: Dice, grade: number, mix: string): Puzzle | undefined {
  const [height, width] = dice.pick<readonly [number, number]>(grade > 3 ? LARGE : SMALL);
  const stock = stockFor(dice, grade, mix);
  const wanted = (GRADES[grade - 1]?.depth ?? 0) + (grade > 2 && grade < 7 ? dice.between(0, 1) : 0);
  const unlimited = stock.loose.filter((sign) => !SCARCE.signs.includes(sign));
  let signs = dice.shuffle(Array.from({ length: height * width }, (_, i) => stock.fixed[i] ?? dice.pick(unlimited)));
  let score = Number.NEGATIVE_INFINITY;
  let nextTrim = 0;
  let fallback: { rows: Rows; depth: number } | undefined;
  for (let step = 0; step < STEPS; step++) {
    const changed = mutate(dice, signs, stock);
    if (!changed) continue;
    const rows = toRows(changed, width);
    const analysis = analyse(rows, LIMIT);
    if (!analysis) {
      // Until some board can be won, any change is as good as another.
      if (score === Number.NEGATIVE_INFINITY) signs = changed;
      continue;
    }
    const faults = sumOfFaults(rows, analysis, grade);
    const newScore = -Math.abs(analysis.depth - wanted) - 0.5 * faults - analysis.positions / LIMIT;
    const temperature = TEMPERATURE.first + ((TEMPERATURE.last - TEMPERATURE.first) * step) / STEPS;
    if (newScore < score + temperature * Math.log(dice.between(1, 1e6) / 1e6)) continue;
    [signs, score] = [changed, newScore];
    if (faults > 0) continue;
    if (analysis.depth < wanted) {
      if (analysis.depth >= (fallback?.depth ?? 0)) fallback = { rows, depth: analysis.depth };
    } else if (step >= nextTrim) {
      const found = finish(rows);
      if (found && gradeOf(found.analysis.depth) >= grade) return found;
      nextTrim = step + STEPS_BETWEEN_TRIMS;
    }
  }
  return fallback && finish(fallback.rows);
}
