import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { MinePuzzleCLI } from '../../games/tunnel/mine-puzzle-cli.js';
import { chooseTunnel, type TunnelChoice } from '../../games/tunnel/rules/choice.js';
import { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import type { TunnelSetup } from '../../games/tunnel/rules/setup.js';
import { anySeed, type PlayFlags } from '../io/flags.js';
import { playPuzzle } from '../puzzle/play.js';

export type TunnelFlags = PlayFlags & Partial<TunnelChoice>;

export function playTunnel(flags: TunnelFlags): Promise<void> {
  const screen = async () => (await import('./view.js')).tunnelScreen;
  const fresh = (): MineTunnel => new MineTunnel(setupOf(flags));
  return playPuzzle({ definition: tunnelDefinition, CLI: MinePuzzleCLI, screen, fresh }, flags);
}

export function setupOf({ seed = anySeed(), ...choice }: TunnelFlags): TunnelSetup {
  return chooseTunnel({ ...choice, seed });
}
