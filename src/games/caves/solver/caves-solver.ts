import { checkArgument } from '../../../core/arguments.js';
import { type Budget, checkBudget, type HeadStart, type Solution, type Solver } from '../../../puzzle/solver.js';
import { parseRows } from '../rules/board-text.js';
import type { CavesEvent } from '../rules/events.js';
import { CavesGame, type CavesView } from '../rules/game.js';
import type { CavesMod } from '../rules/mod.js';
import type { CavesMove } from '../rules/moves.js';
import { Ruleset } from '../rules/ruleset.js';
import { TERRAIN } from '../rules/terrain.js';
import { explainPlan, ideaOf } from '../text/purpose.js';
import { solverBasics } from './basics.js';
import { canPack, ON_TELEPORT, PackedBoard } from './packed-board.js';
import { packPlan, winsSafely } from './plans.js';
import { solveCaves, solveUnpacked } from './solve.js';

/** The default limit on a search: about ten seconds of work. Without one, a large board might never finish. */
const USUAL_BUDGET: Budget = { steps: 100_000_000 };
/** A small limit for checking if a win is still possible, so moves stay fast. A `PackedBoard` needs no steps. */
const WARNING_STEPS = 100_000;

/**
 * Finds the shortest safe win (one that loses nobody and needs no luck) from a board's rows. Throws `InputError`.
 *
 * @example
 * ```js
 * import { solveBoard } from 'underhall/caves';
 * console.log(solveBoard(['A#$', '.M.']).plan);
 * ```
 */
export function solveBoard(rows: readonly string[], budget = USUAL_BUDGET, mod?: CavesMod): Solution<CavesMove> {
  checkBudget(budget);
  return solveCaves(parseRows(rows, mod), budget, Ruleset.of(mod));
}

/** Finds the shortest win with no lost member and no luck, from a view. Hidden teleports count as open caves. */
export function solveView(view: CavesView, budget = USUAL_BUDGET, mod?: CavesMod): Solution<CavesMove> {
  checkBudget(budget);
  const rules = Ruleset.of(mod);
  checkArgument(rules.name || !view.mod, 'This game has a mod, so solveView needs it as its third argument.');
  return solveSeen(view, budget, rules);
}

function solveSeen(view: CavesView, budget: Budget, rules: Ruleset, start?: HeadStart<CavesMove>): Solution<CavesMove> {
  if (view.status === 'won') return { status: 'optimal', plan: [], lowerBound: 0 };
  if (view.status === 'lost') return { status: 'unwinnable' };
  if (!canPackView(view, rules)) return solveUnpacked(CavesGame.from(view, rules), budget, start);
  return solveCaves(rowsOf(view), budget, rules, start);
}

function canPackView({ board, terrain }: CavesView, rules: Ruleset): boolean {
  return !rules.name && canPack([...board, ...terrain]);
}

function rowsOf({ board, team }: CavesView): readonly string[] {
  const onTeleport = team.find(({ underfoot }) => underfoot === TERRAIN.teleport.sign);
  return onTeleport ? board.map((row) => row.replace(onTeleport.letter, ON_TELEPORT)) : board;
}

export const cavesSolver = (rules: Ruleset): Solver<CavesGame> => ({
  ...solverBasics(rules),
  solve: (view, budget, start) => solveSeen(view, budget, rules, start),
  solveSetup: ({ board }, budget) => solveCaves(board, budget, rules),
  quickTest(view) {
    if (!canPackView(view, rules)) return undefined;
    const board = new PackedBoard(rowsOf(view));
    return (plan) => winsSafely(board, packPlan(board, plan));
  },
  ideaOf: (view, plan) => ideaOf(view, plan, rules),
  explain: (view, plan) => explainPlan(view, plan, rules),
});

/** Returns true if it is proven that, after the last move, every win would lose a member or need luck. */
export function leavesNoWin(
  before: CavesView,
  events: readonly CavesEvent[],
  after: CavesView,
  rules: Ruleset,
): boolean {
  const mover = before.team.find(({ letter }) => letter === events[0]?.member);
  // A plain step can be reversed, so it needs no search. A step out of a gate does, because the gate may be shut.
  const mayCost = events.length > 1 || mover?.underfoot === TERRAIN.gate.sign;
  if (!mayCost || after.status !== 'playing') return false;
  return (
    solveView(after, { steps: canPackView(after, rules) ? 0 : WARNING_STEPS, enough: 0 }, rules).status === 'unwinnable'
  );
}
