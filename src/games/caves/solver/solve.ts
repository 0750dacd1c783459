import type { Budget, HeadStart, Solution } from '../../../puzzle/solver.js';
import { CavesGame } from '../rules/game.js';
import type { CavesMove } from '../rules/moves.js';
import { STANDARD } from '../rules/ruleset.js';
import { TERRAIN } from '../rules/terrain.js';
import { solveGame } from './general.js';
import { GreedyPlanner } from './greedy-planner.js';
import { Improver } from './improver.js';
import { Meter } from './meter.js';
import { ADVENTURER, canPack, FAR, OBSTACLE, PackedBoard, type Step, WALKS } from './packed-board.js';
import { winsSafely } from './partial-plan.js';
import { Prover } from './prover.js';
import { regroup, stepsOf, toMove } from './readable.js';
import { withShortcuts } from './shortcut.js';
import { clearEverything, wallUpUnreachable } from './winnable.js';

const FIRST_TURN = 50_000;
const FIRST_HELP_COST = 8;
const GUESS_STEPS = 1_000_000;
/** On boards of up to this many caves a proof is likely, so it gets most of the time. */
const SMALL_BOARD = 300;

/**
 * The shortest safe win on a board, or the best that the budget finds. `rows` are valid board-file rows, perhaps with
 * `ON_TELEPORT`. A mod, or terrain that has no packed rules, goes to the general solver.
 */
export function solveCaves(
  rows: readonly string[],
  budget: Budget = {},
  rules = STANDARD,
  start?: HeadStart<CavesMove>,
): Solution<CavesMove> {
  if (rules.name) return solveModded(new CavesGame({ board: rows }, rules), budget);
  if (!canPack(rows)) return solveGame(new CavesGame({ board: rows }), budget);
  const meter = new Meter(budget);
  const solution = solvePacked(new PackedBoard(rows, meter), start);
  meter.report();
  return solution;
}

function solvePacked(board: PackedBoard, start: HeadStart<CavesMove> | undefined): Solution<CavesMove> {
  const { meter } = board;
  const turns = wallUpUnreachable(board);
  const toTreasure = board.flood(board.ground, [board.treasure], WALKS[ADVENTURER] | OBSTACLE, board.newTable());
  const walk = toTreasure[board.starts[ADVENTURER]] as number;
  if (walk === FAR) return { status: 'unwinnable' };

  const planner = new GreedyPlanner(board, turns);
  const first = start?.plan
    ? withShortcuts(board, stepsOf(board, start.plan))
    : (planner.run([], FIRST_HELP_COST) ?? clearEverything(board));
  if (first === 'unwinnable') return { status: 'unwinnable' };

  let best: readonly Step[] | undefined = first === 'unknown' ? undefined : first;
  const prover = new Prover(board, Math.max(walk, start?.lowerBound ?? 0));
  const improverShare = board.ground.length <= SMALL_BOARD ? 1 / 16 : 1 / 4;
  let improver: Improver | undefined;
  // Turns double, so that little is lost when one ends in the middle of a search.
  for (let turn = FIRST_TURN; !meter.exhausted(); turn *= 2) {
    meter.startTurn(turn);
    best = prover.advance(best);
    if (!best) continue;
    if (prover.lowerBound >= best.length) break;
    improver ??= new Improver(board, planner);
    meter.startTurn(turn * improverShare);
    best = improver.improve(best);
  }

  const { lowerBound } = prover;
  if (!best) return { status: 'unknown', lowerBound };
  const plan = regroup(best).map(toMove);
  return { status: lowerBound === plan.length ? 'optimal' : 'best-known', plan, lowerBound };
}

/** Tells whether a plan wins safely on a board that can be packed. */
export function packedTest(rows: readonly string[]): (plan: readonly CavesMove[]) => boolean {
  const board = new PackedBoard(rows, new Meter({}));
  return (plan) => winsSafely(board, stepsOf(board, plan));
}

/** On a large board the general solver does poorly, but the usual team's plan often works for a mod's team too. */
export function solveModded(game: CavesGame, budget: Budget): Solution<CavesMove> {
  const usual = (sign: string): string => (STANDARD.findSign(sign) && canPack([sign]) ? sign : TERRAIN.bedrock.sign);
  const rows = game.observe().board.map((row) => row.replace(/./g, usual));
  return solveGame(game, budget, () => solveCaves(rows, { ...budget, steps: GUESS_STEPS }).plan);
}
