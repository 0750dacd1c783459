import { type Command, Option } from 'commander';
import { CATALOG } from '../../catalog.js';
import { modOption, wholeNumber, withPlayFlags } from '../io/flags.js';

export function addKnightsCommands(program: Command): void {
  const rules = new Option('--rules <NAME>', 'classic quests (the default), or a ten-day campaign');
  const knights = withFiles(program.command('knights').description(CATALOG.knights.blurb))
    .option('--seed <TEXT>', 'the same seed always gives the same game')
    .option('--rolls', 'print every attack with its dice')
    .addOption(rules.choices(['classic', 'campaign']))
    .option('--lord <N>', "the level of a campaign's lord, 1 to 10 (default: 5)", wholeNumber);
  withPlayFlags(knights)
    .addOption(modOption().conflicts('json'))
    .action(async (roster, flags) => {
      if (flags.lord !== undefined && flags.rules !== 'campaign')
        knights.error('error: --lord goes with --rules campaign');
      await (await import('./play.js')).playKnights(roster, flags);
    });

  withFiles(knights.command('check').description('read the CSV files, and report what is in them or wrong with them'))
    .addOption(modOption())
    .option('--json', 'print what was read as JSON')
    .action(async (roster, flags) => (await import('./check.js')).checkFiles(roster, flags));

  withFiles(knights.command('odds').description("reckon a party's chance of winning the first battle of a quest"))
    .requiredOption('--party <A,B,C,D>', 'one to four knights, by id or name')
    .option('--battles <N>', 'how many battles to fight, up to 100,000,000 (default: 100,000)', wholeNumber)
    .option('--seed <TEXT>', 'the same seed always gives the same answer')
    .option('--json', 'print the odds as JSON')
    .action(async (roster, flags) => (await import('./odds.js')).printOdds(roster, flags));

  withFiles(knights.command('best').description('find the parties likeliest to win the first battle of a quest'))
    .option('--top <N>', 'how many parties to list, up to 100 (default: 5)', wholeNumber)
    .option('--seed <TEXT>', 'the same seed always gives the same answer')
    .option('--json', 'print a line of JSON for each party')
    .action(async (roster, flags) => (await import('./best.js')).printBest(roster, flags));
}

export function withFiles(command: Command): Command {
  return command
    .argument('[ROSTER]', 'a CSV file of knights (default: knights.csv here, else your own roster)')
    .option('--data <FILE>', 'a CSV file of monsters and fortunes (default: gamedata.csv here, else the built-in set)');
}
