// This folder is the game of Tunnel. `rules/` holds the game itself, and `solver/` finds shortest wins. This file joins
// them and the game's messages into one definition, which the terminal and the browser both use.

import { fingerprint } from '../../core/dice.js';
import { type PuzzleDefinition, progressOf } from '../../puzzle/definition.js';
import { chooseTunnel } from './rules/choice.js';
import { TUNNEL_LEVELS } from './rules/levels.js';
import { MineTunnel, TUNNEL, TUNNEL_MOVES } from './rules/mine-tunnel.js';
import { TrialTunnel } from './rules/trial-tunnel.js';
import { solveTunnel } from './solver/solve.js';
import { describeEvents, describePosition, explainPlan, ideaOf, MOVE_NAMES, RULES, titleOf } from './wording.js';

const REVERSES = { left: 'right', right: 'left', enter: 'leave', leave: 'enter' } as const;

export const tunnelDefinition: PuzzleDefinition<MineTunnel> = {
  kind: TUNNEL,
  solver: {
    solve: solveTunnel,
    solveSetup: (setup, budget) => solveTunnel(new MineTunnel(setup).observe(), budget),
    reveal: (setup) => ({ view: new MineTunnel(setup).observe() }),
    showsPar: () => true,
    imagine: (view) => new TrialTunnel(view),
    keyOf: ({ queue, side, cave }) => `${queue} ${side} ${cave}`,
    reverseOf: (move) => REVERSES[move],
    twistOf: () => ({}),
    ideaOf,
    explain: explainPlan,
    spellPlan: (plan) => plan.join(', '),
    nameMove: (move) => `"${MOVE_NAMES[move]}"`,
  },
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
  look: describePosition,
  title: titleOf,
  fingerprint: ({ start, goal, cave = 1 }) => fingerprint(`${start} ${goal} ${cave}`),
  progress: progressOf,
  levels: TUNNEL_LEVELS,
  level: (level) => new MineTunnel(chooseTunnel({ level, seed: '' })),
  another: ({ cave }, seed) => MineTunnel.random({ seed, preset: cave > 1 ? 'deep' : 'classic' }),
};
