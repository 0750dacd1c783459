import type { Solution } from '../../puzzle/solver.js';

/** Puts a solver's answer into words. `commands` are its plan, as a player would type it. */
export function describeSolution(solution: Solution, commands: readonly string[]): string {
  const plan = commands.join(', ');
  switch (solution.status) {
    case 'optimal':
      return `Par ${solution.plan.length}: ${plan}`;
    case 'best-known':
      return `Best known ${solution.plan.length} (not proven; par is at least ${solution.lowerBound}): ${plan}`;
    case 'unwinnable':
      return 'Unwinnable: no safe win exists.';
    case 'unknown':
      return `Unknown: neither a plan nor a proof in time. Par is at least ${solution.lowerBound}.`;
  }
}
