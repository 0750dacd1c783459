// A player may ask to be told as soon as no safe win is left. Only then does the page itself need the solver.
import { arrival } from '../ui/late.js';
import { settings } from '../ui/settings.js';
import { notifyProblems } from '../ui/transfer.js';

type SolverCode = typeof import('../../games/caves/solver/caves-solver.js');

let fetching: Promise<SolverCode | undefined> | undefined;

/** Fetches the solver, once. Resolves to undefined if the player does not want the warning. */
export async function solverForWarning(): Promise<SolverCode | undefined> {
  if (!settings.peek().warnWhenLost) return undefined;
  fetching ??= arrival(import('../../games/caves/solver/caves-solver.js')).catch(notifyProblems);
  return fetching;
}

settings.subscribe(solverForWarning);
