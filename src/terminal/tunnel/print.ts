import { InputError } from '../../core/errors.js';
import { count as counted } from '../../core/text/format.js';
import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { tunnelPrinter } from '../../games/tunnel/printer.js';
import { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import { anySeed } from '../io/flags.js';
import { checkPuzzleCount, printWorksheet } from '../puzzle/print.js';
import { setupOf, type TunnelFlags } from './play.js';

/** After this many duplicate tunnels in a row, assume that the flags allow no other tunnel. */
const MOST_REPEATS = 300;

/** Prints different tunnels. A random tunnel's title names its seed, so that it can also be played. */
export function printTunnels(flags: TunnelFlags & { readonly count?: number }): Promise<void> {
  const { count = 1, seed = anySeed(), level, ...choice } = flags;
  checkPuzzleCount(count);
  const setups = new Map<string, MineTunnel['setup']>();
  for (let index = 0, repeats = 0; setups.size < count; index++) {
    const own = { seed: index === 0 ? seed : `${seed}-${index + 1}`, level: level && level + index };
    const { setup } = new MineTunnel(setupOf({ ...choice, ...own }));
    const key = `${setup.start} ${setup.goal} ${setup.cave}`;
    repeats = setups.has(key) ? repeats + 1 : 0;
    if (repeats === 0) setups.set(key, setup);
    if (repeats === MOST_REPEATS)
      throw new InputError(`These flags allow only ${counted(setups.size, 'tunnel')}. --preset deep has many more.`);
  }
  return printWorksheet(tunnelDefinition, tunnelPrinter, [...setups.values()]);
}
