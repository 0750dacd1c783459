import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { GAME_NAMES, type GameName, isGameName } from '../catalog.js';
import { printable } from '../core/text/format.js';
import { addArenaCommands } from './arena/commands.js';
import { addCavesCommands } from './caves/commands.js';
import { addExpeditionCommands } from './expedition/commands.js';
import { modOption, wholeNumber } from './io/flags.js';
import { addKnightsCommands } from './knights/commands.js';
import { addTunnelCommands } from './tunnel/commands.js';
import { addWorkshopCommands } from './workshop/commands.js';

const COMMANDS: Readonly<Record<GameName, (program: Command) => void>> = {
  caves: addCavesCommands,
  tunnel: addTunnelCommands,
  knights: addKnightsCommands,
  expedition: addExpeditionCommands,
};

/** The default port is fixed, because a browser keeps separate saves for each port. */
const WEB_PORT = 7417;

export function makeProgram(): Command {
  const program = new Command('underhall')
    .description(
      'Three turn-based games: Caves, Tunnel and Knights, and the Expedition through all three. With no command, a menu.',
    )
    .version(manifest.version)
    .option('--plain', 'with no command: start games from the menu in line mode')
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help to see the commands and flags.')
    .configureOutput({ outputError: (text, write) => write(`${printable(text.trim().replaceAll('\n', ' '))}\n`) });

  // Defining the commands takes time, so a game's own command is defined alone if the first word names that game.
  const [first = ''] = process.argv.slice(2);
  if (isGameName(first)) COMMANDS[first](program);
  else addAllCommands(program);

  // A flag that stands before a subcommand would be silently ignored, so it is refused.
  for (const parent of [program, ...program.commands]) {
    parent.enablePositionalOptions().hook('preSubcommand', (_, command) => {
      const flag = process.argv
        .slice(2, Math.max(2, process.argv.indexOf(command.name())))
        .find((word) => word.startsWith('--'));
      if (flag) parent.error(`error: put ${flag} after "${command.name()}"`);
    });
  }

  // Add the menu only if no command was typed. With a default action, Commander would not report a misspelt command.
  if (process.argv.slice(2).every((word) => word === '--plain')) {
    program.action(async ({ plain }) => {
      const chosen = await (await import('./menu.js')).chooseFromMenu(plain);
      if (chosen)
        await program.parseAsync(plain && chosen[0] !== 'web' ? [...chosen, '--plain'] : chosen, { from: 'user' });
    });
  }
  return program;
}

function addAllCommands(program: Command): void {
  program
    .command('web')
    .description('serve the browser app on this machine, and open it')
    .option('--port <N>', '0 takes any free port', wholeNumber, WEB_PORT)
    .option('--no-open', 'print the address without opening a browser')
    .addOption(modOption())
    .action(async (flags) => (await import('./web.js')).serve(flags));
  for (const name of GAME_NAMES) COMMANDS[name](program);
  addWorkshopCommands(program);
  addArenaCommands(program);
  program
    .command('review')
    .description('go over a saved game of Caves, Tunnel or the Expedition; or mark many puzzles, with a row for each')
    .argument('<FILE...>', 'saves and backups, or folders of them; * and ? are wildcards')
    .option('--json', 'print the review, or each row, as a line of JSON')
    .addOption(new Option('--csv', 'print the rows for a spreadsheet').conflicts('json'))
    .addOption(modOption())
    .action(async (files, flags) => (await import('./marking/review.js')).reviewFiles(files, flags));
  program
    .command('export')
    .description('write your records and automatic saves to one file, which the browser also reads')
    .argument('<FILE>')
    .action(async (file) => (await import('./backup.js')).exportAll(file));
  program
    .command('import')
    .description('add the records and saves of an exported file to your own')
    .argument('<FILE>')
    .action(async (file) => (await import('./backup.js')).importAll(file));
}
