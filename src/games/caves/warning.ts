// The warning that a player may ask for, as soon as a move has left no safe win.

import type { CavesEvent } from './rules/events.js';
import type { CavesView } from './rules/game.js';
import type { Ruleset } from './rules/ruleset.js';
import { TERRAIN } from './rules/terrain.js';
import { solveView } from './solver/caves-solver.js';
import { canPack } from './solver/packed-board.js';

/** Little enough not to hold up a move. The solver for plain boards knows a lost one without any search. */
const WARNING_STEPS = 100_000;

/** Whether a move that can't be walked back has led to a position that is known to have no safe win. */
export function leavesNoWin(
  before: CavesView,
  events: readonly CavesEvent[],
  after: CavesView,
  rules: Ruleset,
): boolean {
  const mover = before.team.find(({ letter }) => letter === events[0]?.member);
  // A plain step can be walked back, unless it is out of a gate.
  const mayCost = events.length > 1 || mover?.underfoot === TERRAIN.gate.sign;
  if (!mayCost || after.status !== 'playing') return false;
  const steps = !rules.name && canPack([...after.board, ...after.terrain]) ? 0 : WARNING_STEPS;
  return solveView(after, { steps }, rules).status === 'unwinnable';
}
