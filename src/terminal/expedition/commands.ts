import type { Command } from 'commander';
import { CATALOG } from '../../catalog.js';
import { dailyOption, modOption, wholeNumber, withPlayFlags } from '../io/flags.js';
import { withFiles } from '../knights/commands.js';

export function addExpeditionCommands(program: Command): void {
  const expedition = withSetupFlags(program.command('expedition').description(CATALOG.expedition.blurb));
  withPlayFlags(expedition)
    .addOption(dailyOption().conflicts(['seed', 'lord', 'data', 'mod']))
    .addOption(modOption())
    .option('--no-forecasts', 'with --json: leave the forecasts out of each line, which is much faster')
    .action(async (roster, flags) => {
      if (roster !== undefined && flags.daily)
        expedition.error('error: --daily is the same for everyone, so it takes no roster');
      if (!flags.forecasts && !flags.json) expedition.error('error: --no-forecasts goes with --json');
      await (await import('./play.js')).playExpedition(roster, flags);
    });
}

export function withSetupFlags(command: Command): Command {
  return withFiles(command)
    .option('--seed <TEXT>', 'the same seed always gives the same descent')
    .option('--lord <N>', 'the rung, 1 to 10 (default: your next; 5 with a seed or for a bot)', wholeNumber);
}
