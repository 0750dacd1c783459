// A board with only rock, pits, teleports and bedrock is stored as numbers. `improver.ts` shortens a quick first plan,
// while `prover.ts` raises a lower bound, until the two are equal.

import type { Budget, HeadStart, Solution } from '../../../puzzle/solver.js';
import type { CavesMove } from '../rules/moves.js';
import { planGreedily } from './greedy-planner.js';
import { makeImprover } from './improver.js';
import { ADVENTURER, FAR, OBSTACLE, PackedBoard, WALKS } from './packed-board.js';
import { type Plan, packPlan, regroup, unpackMove, withShortcuts } from './plans.js';
import { Prover } from './prover.js';
import { Relaxation } from './relaxation.js';
import { clearEverything, wallUpUnreachable } from './winnable.js';

const FIRST_TURN = 50_000;
const FIRST_HELP_COST = 8;
/** On a board this small, proving the shortest plan usually succeeds, so the prover gets nearly all the time. */
const SMALL_BOARD = 300;

/** Solves a board whose rows `canPack` accepts. */
export function solvePacked(
  rows: readonly string[],
  budget: Budget,
  start?: HeadStart<CavesMove>,
): Solution<CavesMove> {
  const board = new PackedBoard(rows, budget);
  const solution = shortestWin(board, start);
  budget.onSpent?.(board.meter.spent);
  return solution;
}

function shortestWin(board: PackedBoard, start: HeadStart<CavesMove> | undefined): Solution<CavesMove> {
  const { meter } = board;
  const turns = wallUpUnreachable(board);
  const toTreasure = board.flood(board.ground, [board.treasure], WALKS[ADVENTURER] | OBSTACLE);
  const walk = toTreasure[board.starts[ADVENTURER]] as number;
  if (walk === FAR) return { status: 'unwinnable' };

  const first = start?.plan
    ? withShortcuts(board, packPlan(board, start.plan))
    : (planGreedily(board, turns, [], FIRST_HELP_COST) ?? clearEverything(board));
  if (first === 'unwinnable') return { status: 'unwinnable' };

  let best = first === 'unknown' ? undefined : first;
  const firstBound = Math.max(walk, start?.lowerBound ?? 0);
  // A long review asks for hundreds of searches with no steps, so these must not pay for the prover's tables.
  if (meter.exhausted()) return solutionOf(best, firstBound);

  const prover = new Prover(new Relaxation(board), firstBound);
  const improverShare = board.ground.length <= SMALL_BOARD ? 1 / 16 : 1 / 4;
  let improve: ReturnType<typeof makeImprover> | undefined;
  // The prover and the improver take turns. Each turn doubles in length, so an interrupted search wastes little.
  for (let turn = FIRST_TURN; !meter.exhausted(); turn *= 2) {
    meter.startTurn(turn);
    best = prover.advance(best);
    if (!best) continue;
    if (prover.lowerBound >= best.length) break;
    // In a review, the plan is usually at most two moves too long. The prover settles that sooner than the improver.
    if (start && best.length - prover.lowerBound <= 2) continue;
    improve ??= makeImprover(board, turns);
    meter.startTurn(turn * improverShare);
    best = improve(best);
  }
  return solutionOf(best, prover.lowerBound);
}

function solutionOf(best: Plan | undefined, lowerBound: number): Solution<CavesMove> {
  if (!best) return { status: 'unknown', lowerBound };
  const plan = regroup(best).map(unpackMove);
  return { status: lowerBound === plan.length ? 'optimal' : 'best-known', plan, lowerBound };
}
