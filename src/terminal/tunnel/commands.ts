import { type Command, Option } from 'commander';
import { CATALOG } from '../../catalog.js';
import { TUNNEL_PRESETS } from '../../games/tunnel/rules/setup.js';
import { wholeNumber, withCourseFlags, withPlayFlags } from '../io/flags.js';

export function addTunnelCommands(program: Command): void {
  const tunnel = program.command('tunnel').description(CATALOG.tunnel.blurb);
  withPlayFlags(withSetupFlags(tunnel)).action(async (flags) => (await import('./play.js')).playTunnel(flags));

  withSetupFlags(tunnel.command('solve').description('find the par of a tunnel, with a plan'))
    .option('--json', 'print the answer as JSON')
    .action(async (flags) => (await import('./solve.js')).printSolution(flags));

  withSetupFlags(tunnel.command('print').description('write an HTML worksheet, with the answers on a last page'))
    .addOption(
      new Option('--count <N>', 'how many random tunnels, or levels from --level on')
        .argParser(wholeNumber)
        .conflicts(['start', 'daily']),
    )
    .action(async (flags) => (await import('./print.js')).printTunnels(flags));

  tunnel
    .command('levels')
    .description('list the levels, with your stars')
    .option('--json', 'print a line of JSON for each level')
    .action(async (flags) => (await import('../puzzle/levels.js')).printLevels(await CATALOG.tunnel.load(), flags));
}

export function withSetupFlags(command: Command): Command {
  const random = ['blue', 'orange', 'preset'];
  command
    .option('--blue <N>', 'miners in the blue crew, 1 to 6', wholeNumber)
    .option('--orange <N>', 'miners in the orange crew, 1 to 6', wholeNumber)
    .addOption(new Option('--preset <NAME>', 'a random tunnel of this sort').choices(TUNNEL_PRESETS))
    .option('--seed <TEXT>', 'the same seed always gives the same game')
    .addOption(new Option('--start <QUEUE>', 'the miners from the lift to the coal face: B, O, G, P').conflicts(random))
    .addOption(new Option('--goal <QUEUE>', 'the order to reach').conflicts(random))
    .option('--cave <DEPTH>', 'how many miners the cave holds, 1 to 3', wholeNumber);
  return withCourseFlags(command).hook('preAction', checkPairing);
}

export function checkPairing(command: Command): void {
  const { start, goal, cave, preset, blue, orange } = command.opts();
  if (preset === 'deep' && (blue ?? orange) !== undefined)
    command.error('error: --blue and --orange go with the classic preset');
  if ((start === undefined) !== (goal === undefined)) command.error('error: --start and --goal go together');
  if (cave !== undefined && start === undefined) command.error('error: --cave goes with --start and --goal');
}
