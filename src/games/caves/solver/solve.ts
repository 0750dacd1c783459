// This folder finds the shortest safe win: one that loses nobody and needs no luck. A board with only rock, pits,
// teleports and bedrock is stored as numbers. `improver.ts` shortens a quick first plan, while `prover.ts` raises a
// lower bound, until the two are equal. Other boards use `general.ts`. See docs/solvers.md.

import type { Budget, HeadStart, Solution } from '../../../puzzle/solver.js';
import { CavesGame } from '../rules/game.js';
import type { CavesMove } from '../rules/moves.js';
import { STANDARD } from '../rules/ruleset.js';
import { TERRAIN } from '../rules/terrain.js';
import { solveGame } from './general.js';
import { planGreedily } from './greedy-planner.js';
import { makeImprover } from './improver.js';
import { ADVENTURER, canPack, FAR, OBSTACLE, PackedBoard, WALKS } from './packed-board.js';
import { packPlan, regroup, unpackMove, withShortcuts } from './plans.js';
import { Prover } from './prover.js';
import { Relaxation } from './relaxation.js';
import { clearEverything, wallUpUnreachable } from './winnable.js';

const FIRST_TURN = 50_000;
const FIRST_HELP_COST = 8;
const GUESS_STEPS = 1_000_000;
/** On a board this small, proving the shortest plan usually succeeds, so the prover gets nearly all the time. */
const SMALL_BOARD = 300;

/** Solves a board from valid rows of a board file. The rows may also contain the character `ON_TELEPORT`. */
export function solveCaves(
  rows: readonly string[],
  budget: Budget = {},
  rules = STANDARD,
  start?: HeadStart<CavesMove>,
): Solution<CavesMove> {
  if (rules.name || !canPack(rows)) return solveUnpacked(new CavesGame({ board: rows }, rules), budget);
  const board = new PackedBoard(rows, budget);
  const solution = solvePacked(board, start);
  budget.onSpent?.(board.meter.spent);
  return solution;
}

/** Runs the general solver, which is weak on large boards. With a mod, a plan found without the mod is its guess. */
export function solveUnpacked(game: CavesGame, budget: Budget): Solution<CavesMove> {
  if (!game.rules.name) return solveGame(game, budget);
  const usual = (sign: string): string => (canPack([sign]) ? sign : TERRAIN.bedrock.sign);
  const rows = game.observe().board.map((row) => row.replace(/./g, usual));
  return solveGame(game, budget, () => solveCaves(rows, { ...budget, steps: GUESS_STEPS }).plan);
}

function solvePacked(board: PackedBoard, start: HeadStart<CavesMove> | undefined): Solution<CavesMove> {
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
  const prover = new Prover(new Relaxation(board), Math.max(walk, start?.lowerBound ?? 0));
  const improverShare = board.ground.length <= SMALL_BOARD ? 1 / 16 : 1 / 4;
  let improve: ReturnType<typeof makeImprover> | undefined;
  // The prover and the improver take turns. Each turn doubles in length, so an interrupted search wastes little.
  for (let turn = FIRST_TURN; !meter.exhausted(); turn *= 2) {
    meter.startTurn(turn);
    best = prover.advance(best);
    if (!best) continue;
    if (prover.lowerBound >= best.length) break;
    improve ??= makeImprover(board, turns);
    meter.startTurn(turn * improverShare);
    best = improve(best);
  }

  const { lowerBound } = prover;
  if (!best) return { status: 'unknown', lowerBound };
  const plan = regroup(best).map(unpackMove);
  return { status: lowerBound === plan.length ? 'optimal' : 'best-known', plan, lowerBound };
}
