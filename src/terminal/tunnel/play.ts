import { tunnelKit } from '../../games/tunnel/kit.js';
import { MinePuzzleCLI } from '../../games/tunnel/mine-puzzle-cli.js';
import { MineTunnel } from '../../games/tunnel/mine-tunnel.js';
import { type CrewOptions, classicSetup, type TunnelSetup } from '../../games/tunnel/setup.js';
import { anySeed, type PlayFlags } from '../flags.js';
import { playPuzzle } from '../puzzle.js';

export interface TunnelFlags extends PlayFlags, Partial<CrewOptions>, Partial<TunnelSetup> {}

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

export function setupOf({ start, goal, cave, blue, orange, seed = anySeed() }: TunnelFlags): TunnelSetup {
  return start !== undefined && goal !== undefined ? { start, goal, cave } : classicSetup({ seed, blue, orange });
}
