import type { Solver } from '../../puzzle/solver.js';
import { MineTunnel, type TunnelView } from './rules/mine-tunnel.js';
import { TrialTunnel } from './rules/trial-tunnel.js';
import { solveTunnel } from './solver/solve.js';
import { explainPlan, ideaOf, MOVE_NAMES } from './wording.js';

const REVERSES = { left: 'right', right: 'left', enter: 'leave', leave: 'enter' } as const;

export const tunnelSolver: Solver<MineTunnel> = {
  solve: solveTunnel,
  solveSetup: (setup, budget) => solveTunnel(new MineTunnel(setup).observe(), budget),
  reveal: (setup) => ({ view: new MineTunnel(setup).observe() }),
  showsPar: () => true,
  imagine: (view) => new TrialTunnel(view),
  keyOf: ({ queue, side, cave }: TunnelView) => `${queue} ${side} ${cave}`,
  reverseOf: (move) => REVERSES[move],
  twistOf: () => ({}),
  ideaOf,
  explain: explainPlan,
  spellPlan: (plan) => plan.join(', '),
  nameMove: (move) => `"${MOVE_NAMES[move]}"`,
};
