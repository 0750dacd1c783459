import type { Session } from '../../core/session.js';
import type { Paint } from '../../core/text/paint.js';
import { type CLIOptions, PuzzleCLI } from '../../puzzle/play/cli.js';
import { tunnelDefinition } from './definition.js';
import { drawMiners, drawTunnel } from './drawing.js';
import { type MineTunnel, TUNNEL_MOVES, type TunnelView } from './rules/mine-tunnel.js';
import { MOVE_NAMES } from './wording.js';

/** This class plays Tunnel through a numbered menu, and prints the tunnel after every move. */
export class MinePuzzleCLI extends PuzzleCLI<MineTunnel> {
  constructor(session: Session<MineTunnel>, options: CLIOptions<MineTunnel>) {
    super(tunnelDefinition, session, options);
  }

  protected draw(view: TunnelView): string[] {
    return drawPosition(view, this.paint);
  }

  protected menu(): string[] {
    return [...MENU];
  }
}

export const MENU: readonly string[] = [
  TUNNEL_MOVES.map((move, index) => `${index + 1}) ${MOVE_NAMES[move]}`).join('   '),
  'Type a number, or help.',
];

/** A screen reader can't read the picture well, so a sentence below it repeats the same facts. */
export function drawPosition(view: TunnelView, paint: Paint): string[] {
  const [queue, cave, goal] = [view.queue, view.cave, view.goal].map((miners) => drawMiners(miners, paint) || 'nobody');
  return [...drawTunnel(view, paint), '', `Queue (${view.side}): ${queue}. In the cave: ${cave}. Goal: ${goal}.`];
}
