import { chooseTunnel, type TunnelChoice } from '../../games/tunnel/choice.js';
import { tunnelKit } from '../../games/tunnel/kit.js';
import { MinePuzzleCLI } from '../../games/tunnel/mine-puzzle-cli.js';
import { MineTunnel } from '../../games/tunnel/mine-tunnel.js';
import type { TunnelSetup } from '../../games/tunnel/setup.js';
import { anySeed, type PlayFlags, today } from '../flags.js';
import { playPuzzle } from '../puzzle.js';

export interface TunnelFlags extends PlayFlags, Partial<Omit<TunnelChoice, 'daily'>> {
  readonly daily?: boolean;
}

export function playTunnel(flags: TunnelFlags): Promise<void> {
  return playPuzzle(
    {
      kit: tunnelKit,
      CLI: MinePuzzleCLI,
      face: async () => (await import('./face.js')).tunnelFace,
      fresh: () => new MineTunnel(setupOf(flags)),
    },
    flags,
  );
}

export function setupOf({ seed = anySeed(), daily, ...choice }: TunnelFlags): TunnelSetup {
  return chooseTunnel({ ...choice, seed, daily: daily ? today() : undefined });
}
