import type { PuzzleKit } from '../../core/puzzle.js';
import { tunnelAnalyst } from './analyst.js';
import { MineTunnel, TUNNEL, TUNNEL_MOVES } from './mine-tunnel.js';
import { describeEvents, RULES, titleOf } from './wording.js';

export const tunnelKit: PuzzleKit<MineTunnel> = {
  kind: TUNNEL,
  analyst: tunnelAnalyst,
  help: [
    ...RULES,
    '',
    '1 or left      the queue walks left, toward the lift',
    '2 or right     the queue walks right, toward the coal face',
    '3 or enter     the miner beside the cave steps in',
    '4 or leave     the last miner in comes out',
  ],
  parseMoves(line) {
    const move = TUNNEL_MOVES.find((each, index) => line === each || line === String(index + 1));
    return move && [move];
  },
  interrupts: (event) => event.type === 'won',
  describe: describeEvents,
  title: titleOf,
  another: (_setup, seed) => MineTunnel.random({ seed }),
};
