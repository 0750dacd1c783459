// `npm run search -- find | choose | show`: see "Graded puzzles" in docs/solvers.md.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { Dice } from '../../src/core/dice.js';
import { analyse, type Puzzle } from './analyse.js';
import { anneal } from './anneal.js';
import { choose } from './choose.js';
import { faults, GRADES, MIXES, PUZZLES_PER_GRADE, turnsOf } from './grades.js';
import { readBoards } from './grid.js';

const LEVELS = 'data/deep-levels';

/** npm moves to the project's root, but the user's paths start from where the command was typed. */
const typed = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

function readPuzzles(files: readonly string[]): Puzzle[] {
  return files
    .flatMap((file) => readBoards(readFileSync(file, 'utf8')))
    .map(({ rows }) => {
      const analysis = analyse(rows);
      if (!analysis) throw new RangeError(`${rows.join('/')}: the search finds no safe win.`);
      return { rows, analysis };
    });
}

const written = ({ rows, analysis }: Puzzle) => `; par ${analysis.par}, depth ${analysis.depth}\n${rows.join('\n')}\n`;

function find(options: { grade: string; runs: string; seed: string; mix?: string[] }): void {
  if (!/^[1-9]\d*$/.test(options.runs)) throw new RangeError('--runs takes a whole number, 1 or more.');
  const dice = Dice.fromSeed(options.seed, `deep search ${options.grade}`);
  const mixes = options.mix ?? MIXES;
  for (let run = 0; run < Number(options.runs); run++) {
    const found = anneal(dice, Number(options.grade), mixes[run % mixes.length] as string);
    if (found) console.log(written(found));
  }
}

function writeGrades(files: string[], options: { out: string; seed: string }): void {
  const levels = readPuzzles(readdirSync(LEVELS).map((name) => join(LEVELS, name)));
  const grades = choose(Dice.fromSeed(options.seed, 'deep order'), readPuzzles(files.map(typed)), levels);
  mkdirSync(typed(options.out), { recursive: true });
  for (const [index, puzzles] of grades.entries()) {
    // An existing file is never overwritten, because released puzzles must not change.
    writeFileSync(join(typed(options.out), `grade-${index + 1}.txt`), puzzles.map(written).join('\n'), { flag: 'wx' });
    console.log(`Grade ${index + 1}: ${puzzles.length} of ${PUZZLES_PER_GRADE}`);
  }
}

/** Prints a line for each turn, such as "M: S S(dig)". */
function show(files: string[]): void {
  for (const puzzle of readPuzzles(files.map(typed))) {
    const { plan, effects, positions } = puzzle.analysis;
    const steps = plan.map((move, index) => (effects[index] === 'walk' ? move[1] : `${move[1]}(${effects[index]})`));
    const turns = turnsOf(plan).map((turn) => `${turn[0]}: ${steps.splice(0, turn.length).join(' ')}\n`);
    const unmet = Object.entries(faults(puzzle.rows, puzzle.analysis)).flatMap(([name, by]) => (by > 0 ? [name] : []));
    console.log(`${written(puzzle)}${turns.join('')}${positions} positions; faults: ${unmet.join(', ') || 'none'}\n`);
  }
}

const program = new Command('npm run search --');
const grade = new Option('--grade <grade>', 'the grade to aim for').choices(GRADES.map((_, index) => `${index + 1}`));
program
  .command('find')
  .description('anneal boards, and print the finds as a board file')
  .addOption(grade.makeOptionMandatory())
  .addOption(new Option('--mix <signs...>', 'only these mixes of terrain').choices(MIXES))
  .option('--runs <count>', 'how many runs, each with one find at most', '7')
  .option('--seed <seed>', 'the same seed gives the same finds', '1')
  .action(find);
program
  .command('choose <files...>')
  .description('pick the puzzles of each grade from files of finds')
  .requiredOption('--out <folder>', 'where to write the grade files')
  .option('--seed <seed>', 'for their order', '1')
  .action(writeGrades);
program.command('show <files...>').description("print each board's figures and solution").action(show);

try {
  program.parse();
} catch (error) {
  // The user is told of a bad board, a bad option or an unusable file. Any other error is a bug.
  if (!(error instanceof RangeError || (error instanceof Error && 'syscall' in error))) throw error;
  program.error(error.message);
}
