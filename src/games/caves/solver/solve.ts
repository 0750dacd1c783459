// This folder finds the shortest safe win: one that loses nobody and needs no luck. `solve-packed.ts` solves a board
// with only rock, pits, teleports and bedrock, and `general.ts` solves any other. See docs/solvers.md.

import type { Budget, HeadStart, Solution } from '../../../puzzle/solver.js';
import { CavesGame } from '../rules/game.js';
import type { CavesMove } from '../rules/moves.js';
import { STANDARD } from '../rules/ruleset.js';
import { revealed, TERRAIN, type Terrain } from '../rules/terrain.js';
import { type Estimate, solveGame } from './general.js';
import type { Meter } from './meter.js';
import { canPack } from './packed-board.js';
import { solvePacked } from './solve-packed.js';

const GUESS_STEPS = 500_000;

/** Solves a board from valid rows of a board file. The rows may also contain the character `ON_TELEPORT`. */
export function solveCaves(
  rows: readonly string[],
  budget: Budget = {},
  rules = STANDARD,
  start?: HeadStart<CavesMove>,
): Solution<CavesMove> {
  if (rules.name || !canPack(rows)) return solveUnpacked(new CavesGame({ board: revealed(rows) }, rules), budget);
  return solvePacked(rows, budget, start);
}

/** Runs the general solver. The game must hide no teleport. */
export function solveUnpacked(game: CavesGame, budget: Budget, start?: HeadStart<CavesMove>): Solution<CavesMove> {
  return solveGame(game, budget, (meter) => {
    const { plans, lowerBound } = estimate(game, budget, meter);
    return { plans: [start?.plan, ...plans], lowerBound: Math.max(lowerBound, start?.lowerBound ?? 0) };
  });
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
