import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { MinePuzzleCLI } from '../../games/tunnel/mine-puzzle-cli.js';
import { chooseTunnel, type TunnelChoice } from '../../games/tunnel/rules/choice.js';
import { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import type { TunnelSetup } from '../../games/tunnel/rules/setup.js';
import { anySeed, type PlayFlags, today } from '../io/flags.js';
import { playPuzzle } from '../puzzle/play.js';

export interface TunnelFlags extends PlayFlags, Partial<Omit<TunnelChoice, 'daily'>> {
  readonly daily?: boolean;
}

export function playTunnel(flags: TunnelFlags): Promise<void> {
  return playPuzzle(
    {
      definition: tunnelDefinition,
      CLI: MinePuzzleCLI,
      screen: async () => (await import('./view.js')).tunnelScreen,
      fresh: () => new MineTunnel(setupOf(flags)),
    },
    flags,
  );
}

export function setupOf({ seed = anySeed(), daily, ...choice }: TunnelFlags): TunnelSetup {
  return chooseTunnel({ ...choice, seed, daily: daily ? today() : undefined });
}
