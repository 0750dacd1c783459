// This folder finds the shortest safe win: one that loses nobody and needs no luck. A board with only rock, pits,
// teleports and bedrock is stored as numbers. `improver.ts` shortens a quick first plan, while `prover.ts` raises a
// lower bound, until the two are equal. Other boards use `general.ts`. See docs/solvers.md.

import type { Budget, HeadStart, Solution } from '../../../puzzle/solver.js';
import { CavesGame } from '../rules/game.js';
import type { CavesMove } from '../rules/moves.js';
import { STANDARD } from '../rules/ruleset.js';
import { revealed, TERRAIN, type Terrain } from '../rules/terrain.js';
import { type Estimate, solveGame } from './general.js';
import { planGreedily } from './greedy-planner.js';
import { makeImprover } from './improver.js';
import type { Meter } from './meter.js';
import { ADVENTURER, canPack, FAR, OBSTACLE, PackedBoard, WALKS } from './packed-board.js';
import { packPlan, regroup, unpackMove, withShortcuts } from './plans.js';
import { Prover } from './prover.js';
import { Relaxation } from './relaxation.js';
import { clearEverything, wallUpUnreachable } from './winnable.js';

const FIRST_TURN = 50_000;
const FIRST_HELP_COST = 8;
const GUESS_STEPS = 500_000;
/** On a board this small, proving the shortest plan usually succeeds, so the prover gets nearly all the time. */
const SMALL_BOARD = 300;

/** Solves a board from valid rows of a board file. The rows may also contain the character `ON_TELEPORT`. */
export function solveCaves(
  rows: readonly string[],
  budget: Budget = {},
  rules = STANDARD,
  start?: HeadStart<CavesMove>,
): Solution<CavesMove> {
  if (rules.name || !canPack(rows)) return solveUnpacked(new CavesGame({ board: revealed(rows) }, rules), budget);
  const board = new PackedBoard(rows, budget);
  const solution = solvePacked(board, start);
  budget.onSpent?.(board.meter.spent);
  return solution;
}

/** Runs the general solver. The game must hide no teleport. */
export function solveUnpacked(game: CavesGame, budget: Budget): Solution<CavesMove> {
  return solveGame(game, budget, (meter) => estimate(game, budget, meter));
}

/** Solves two boards that are like the game's, but have only the terrain that a `PackedBoard` can hold. */
function estimate(game: CavesGame, budget: Budget, meter: Meter): Estimate {
  const { steps = Infinity, enough = Infinity, expired } = budget;
  const onSpent = (spent: number): void => meter.spend(spent);
  const share: Budget = { steps: Math.min(GUESS_STEPS, steps / 8, enough / 4), expired, onSpent };
  const { board, terrain } = game.observe();
  const solveWith = (change: (sign: string) => string): Solution<CavesMove> => {
    const rows = board.map((row) => row.replace(/./g, change));
    return solveCaves(rows, share);
  };
  const { open, bedrock, boulder, pit, twin } = TERRAIN;
  const has = ({ sign }: Terrain): boolean => [...board, ...terrain].some((row) => row.includes(sign));
  // A plan for this harder board avoids all the other terrain, so it probably wins the real game too.
  const harder = solveWith((sign) => (canPack([sign]) ? sign : bedrock.sign));
  if (game.rules.name || has(twin)) return { plans: [harder.plan], lowerBound: 0 };
  // Every real win also wins on this easier board, so its bound is true. Any pit might be filled by a boulder.
  const keepsPits = !has(boulder);
  const easier = solveWith((sign) => (canPack([sign]) && (keepsPits || sign !== pit.sign) ? sign : open.sign));
  return { plans: [easier.plan, harder.plan], lowerBound: easier.lowerBound ?? Infinity };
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
    // In a review, the plan is usually at most two moves too long. The prover settles that sooner than the improver.
    if (start && best.length - prover.lowerBound <= 2) continue;
    improve ??= makeImprover(board, turns);
    meter.startTurn(turn * improverShare);
    best = improve(best);
  }

  const { lowerBound } = prover;
  if (!best) return { status: 'unknown', lowerBound };
  const plan = regroup(best).map(unpackMove);
  return { status: lowerBound === plan.length ? 'optimal' : 'best-known', plan, lowerBound };
}
