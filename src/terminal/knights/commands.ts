import type { Command } from 'commander';
import { withPlayFlags } from '../flags.js';

export function addKnightsCommands(program: Command): void {
  const knights = withFiles(
    program.command('knights').description('pick a party and send it on quests against monsters'),
  )
    .option('--seed <TEXT>', 'the same seed always gives the same game')
    .option('--rolls', 'print every attack with its dice');
  withPlayFlags(knights).action(async (roster, flags) => (await import('./play.js')).playKnights(roster, flags));

  withFiles(knights.command('check').description('read the CSV files, and report what is in them or wrong with them'))
    .option('--json', 'print what was read as JSON')
    .action(async (roster, flags) => (await import('./check.js')).checkFiles(roster, flags));
}

function withFiles(command: Command): Command {
  return command
    .argument('[ROSTER]', 'a CSV file of knights (default: knights.csv here, else your own roster)')
    .option('--data <FILE>', 'a CSV file of monsters and fortunes (default: gamedata.csv here, else the built-in set)');
}
