import { MineTunnel } from '../../games/tunnel/rules/mine-tunnel.js';
import { solveTunnel } from '../../games/tunnel/solver/solve.js';
import { titleOf } from '../../games/tunnel/wording.js';
import { paint, writeJSON, writeLines } from '../io/output.js';
import { describeSolution } from '../puzzle/solution.js';
import { setupOf, type TunnelFlags } from './play.js';

export function printSolution(flags: TunnelFlags): void {
  const tunnel = new MineTunnel(setupOf(flags));
  const solution = solveTunnel(tunnel.observe());
  const { start, goal, cave } = tunnel.setup;
  if (flags.json) writeJSON({ ...solution, start, goal, cave });
  else writeLines([paint('title', titleOf(tunnel.setup)), describeSolution(solution, solution.plan ?? [])]);
}
