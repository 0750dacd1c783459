import { type Command, Option } from 'commander';
import type { GameName } from '../../catalog.js';
import * as caves from '../caves/commands.js';
import * as expedition from '../expedition/commands.js';
import { seconds, wholeNumber, withCourseFlags } from '../io/flags.js';
import { withFiles } from '../knights/commands.js';
import * as tunnel from '../tunnel/commands.js';

export function addArenaCommands(program: Command): void {
  const arena = program.command('arena').description('have bots play the same games, and compare them');

  const inCaves = caves
    .withGeneratorFlags(arena.command('caves').description('compare bots at Caves'))
    .addOption(new Option('--board <FILE>', 'play the boards of FILE in turn').conflicts(caves.GENERATOR_FLAGS));
  addRun('caves', withCourseFlags(inCaves, ['preset']));

  addRun('tunnel', tunnel.withSetupFlags(arena.command('tunnel').description('compare bots at Tunnel')));

  const inKnights = withFiles(arena.command('knights').description('compare bots at the Knights campaign'))
    .addOption(new Option('--rules <NAME>', 'the classic game never ends, so only this').choices(['campaign']))
    .option('--lord <N>', 'the level of the lord, 1 to 10 (default: 5)', wholeNumber)
    .option('--seed <TEXT>', 'the same seed always gives the same games');
  addRun('knights', inKnights);

  const inExpedition = arena
    .command('expedition')
    .description('compare bots at the Expedition')
    .option('--no-forecasts', 'leave the forecasts out of each line, which is much faster');
  addRun('expedition', expedition.withSetupFlags(inExpedition));
}

/** Adds the options and the action that all `arena` commands share to one game's command. */
function addRun(game: GameName, command: Command): void {
  // Here --seed is allowed with any flag. Store it as a default value, which Commander never checks for conflicts.
  command.on('option:seed', (seed: string) => command.setOptionValueWithSource('seed', seed, 'default'));
  command
    .requiredOption('--bot <COMMAND...>', 'a shell command in quotes, or the built-in random or careful')
    .option('--games <N>', 'how many games each bot plays', wholeNumber, 100)
    .option('--move-time <SECONDS>', 'how long a bot may take over one answer', seconds, 5)
    .option('--jobs <N>', 'how many games to play at once (default: one for each core)', wholeNumber)
    .option('--out <FOLDER>', "keep each game's save and standard error in this new or empty folder")
    .option('--json', 'print a line of JSON for each bot')
    .action(async () => (await import('./run.js')).runArena(game, { ...command.opts(), roster: command.args[0] }));
}
