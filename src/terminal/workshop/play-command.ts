import { type Command, Option } from 'commander';
import { CAVES_PRESETS } from '../../games/caves/generate/generator.js';
import { size } from '../caves/commands.js';
import { wholeNumber, withCourseFlags } from '../io/flags.js';
import { checkPairing } from '../tunnel/commands.js';

/** Adds the setup flags of the real games. Each assignment says which of them its classes can play. */
export function withWorkPlayFlags(command: Command): Command {
  const preset = new Option('--preset <NAME>', `Caves: a board that Underhall makes: ${CAVES_PRESETS.join(', ')}`);
  const extra = new Option('--extra <N>', 'Caves: board N of your own game in extra.ts, or 0 for the plain game');
  const crews = ['blue', 'orange', 'preset'];
  command
    .option('--seed <TEXT>', 'the same seed and the same code always give the same game')
    .option('--size <ROWSxCOLS>', 'Caves: the size of the board, from 4x4 to 40x40', size)
    .addOption(preset)
    .option('--charted', 'Caves: start with every teleport marked')
    .addOption(new Option('--board <FILE>', 'Caves: the boards of FILE').conflicts(['size', 'preset', 'charted']))
    .addOption(extra.argParser(wholeNumber).conflicts(['size', 'preset', 'charted', 'board', 'level', 'daily']))
    .option('--blue <N>', 'Tunnel: miners in the blue crew, 1 to 4', wholeNumber)
    .option('--orange <N>', 'Tunnel: miners in the orange crew, 1 to 4', wholeNumber)
    .addOption(new Option('--start <QUEUE>', 'Tunnel: the miners at the start, such as BBO').conflicts(crews))
    .addOption(new Option('--goal <QUEUE>', 'Tunnel: the order to reach, such as OBB').conflicts(crews))
    // These two flags are known only so that the assignment can say why it refuses them.
    .addOption(new Option('--cave <DEPTH>').argParser(wholeNumber).hideHelp())
    .addOption(new Option('--grade <G>').hideHelp());
  return withCourseFlags(command, ['preset'])
    .option('--roster <FILE>', 'Knights: a CSV file of knights (default: the built-in ones)')
    .option('--data <FILE>', 'Knights: a CSV file of monsters and fortunes (default: the built-in set)')
    .addOption(new Option('--plain', 'play one typed line at a time; in Tunnel, with your own menu').conflicts('json'))
    .option('--json', 'answer each line of input with one line of JSON')
    .hook('preAction', checkPairing);
}
