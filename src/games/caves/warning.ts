import type { CavesEvent } from './rules/events.js';
import type { CavesView } from './rules/game.js';
import type { Ruleset } from './rules/ruleset.js';
import { TERRAIN } from './rules/terrain.js';
import { canPackView, solveView } from './solver/caves-solver.js';

/** This budget is too small to delay a move. The solver for packed boards needs no budget to see that a board is lost. */
const WARNING_STEPS = 100_000;

/** Tells whether the last move is known to have left no safe win, for a player who has asked to be warned. */
export function leavesNoWin(
  before: CavesView,
  events: readonly CavesEvent[],
  after: CavesView,
  rules: Ruleset,
): boolean {
  const mover = before.team.find(({ letter }) => letter === events[0]?.member);
  // A plain step loses nothing, because it can be walked back. A step out of a gate is the exception.
  const mayCost = events.length > 1 || mover?.underfoot === TERRAIN.gate.sign;
  if (!mayCost || after.status !== 'playing') return false;
  return solveView(after, { steps: canPackView(after, rules) ? 0 : WARNING_STEPS }, rules).status === 'unwinnable';
}
