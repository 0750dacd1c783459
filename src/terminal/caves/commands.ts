import { type Command, InvalidArgumentError, Option } from 'commander';
import { CATALOG } from '../../catalog.js';
import { CAVES_PRESETS, parseSize, type Size } from '../../games/caves/generate/generator.js';
import { modOption, seconds, wholeNumber, withCourseFlags, withPlayFlags } from '../io/flags.js';

export const GENERATOR_FLAGS = ['preset', 'size', 'charted', 'grade'];

export function addCavesCommands(program: Command): void {
  const caves = program.command('caves').description(CATALOG.caves.blurb);
  withGeneratorFlags(caves).addOption(
    new Option('--board <FILE>', 'play the boards of FILE, from the first').conflicts(GENERATOR_FLAGS),
  );
  withPlayFlags(withCourseFlags(caves, ['preset']))
    .addOption(modOption())
    .action(async (flags) => (await import('./play.js')).playCaves(flags));

  withGeneratorFlags(caves.command('new').description('print generated boards as a board file'))
    .option('--count <N>', 'how many boards', wholeNumber)
    .action(async (flags) => (await import('./new.js')).printBoards(flags));

  caves
    .command('solve')
    .description('find the par of every board in the files, with a plan')
    .argument('<FILE...>', 'board files; - is standard input')
    .option('--time-limit <SECONDS>', 'for each board', seconds, 10)
    .addOption(modOption())
    .option('--json', 'print a line of JSON for each board')
    .action(async (files, flags) => (await import('./solve.js')).solveBoards(files, flags));

  caves
    .command('print')
    .description('write the boards as an HTML worksheet, with the answers on a last page')
    .argument('<FILE...>', 'board files; - is standard input')
    .addOption(modOption())
    .action(async (files, flags) => (await import('./print.js')).printBoardFiles(files, flags));

  caves
    .command('levels')
    .description('list the levels, with your stars')
    .addOption(new Option('--preset <NAME>', 'deep lists the second course').choices(['deep']))
    .option('--json', 'print a line of JSON for each level')
    .action(async (flags) => (await import('../puzzle/levels.js')).printLevels(await CATALOG.caves.load(), flags));
}

export function withGeneratorFlags(command: Command): Command {
  const preset = new Option('--preset <NAME>', 'how large and cluttered the board is; deep is a graded puzzle');
  return command
    .addOption(preset.choices([...CAVES_PRESETS, 'deep']))
    .option('--grade <G>', 'with --preset deep: how deep, from 1 to 7', wholeNumber)
    .option('--size <ROWSxCOLS>', "replace the preset's size, from 4x4 to 40x40", size)
    .option('--charted', 'start with every teleport marked')
    .option('--seed <TEXT>', 'the same seed always gives the same game')
    .hook('preAction', checkPairing);
}

function checkPairing(command: Command): void {
  const { preset, grade, size, level, daily } = command.opts();
  if (preset === 'deep' && size) command.error('error: a deep puzzle has its own size; choose with --grade');
  if (preset !== 'deep' && grade !== undefined) command.error('error: --grade goes with --preset deep');
  if (preset && preset !== 'deep' && (level ?? daily) !== undefined)
    command.error('error: --level and --daily go with no preset but deep');
}

export function size(text: string): Size {
  const parsed = parseSize(text);
  if (!parsed) throw new InvalidArgumentError('It must be rows and columns, such as 12x20.');
  return parsed;
}
