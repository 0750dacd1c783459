import { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import { solveTunnel } from '../../games/tunnel/solver/solve.js';
import { titleOf } from '../../games/tunnel/wording.js';
import { paint, write, writeJSON } from '../io/output.js';
import { describeSolution } from '../puzzle/solution.js';
import { setupOf, type TunnelFlags } from './play.js';

export function printSolution(flags: TunnelFlags): void {
  const tunnel = new MineTunnel(setupOf(flags));
  const solution = solveTunnel(tunnel.observe());
  const { start, goal, cave } = tunnel.setup;
  if (flags.json) writeJSON({ ...solution, start, goal, cave });
  else
    write(`${paint('title', titleOf(tunnel.setup))}\n${describeSolution(solution, solution.plan?.join(', ') ?? '')}\n`);
}
