// The general solver works for any terrain and any member. It plays moves on a real `CavesGame`, so it is slow. It can
// prove that a plan is the shortest only on small boards.

import type { Budget, Solution } from '../../../puzzle/solver.js';
import { placesOf } from '../rules/directions.js';
import type { CavesGame, CavesView } from '../rules/game.js';
import { type CavesMove, letterOf } from '../rules/moves.js';
import { areGatesOpen, TERRAIN } from '../rules/terrain.js';
import { findAny, findShortest, hasWin, tryPlan } from './search.js';

/** The first search for a shortest plan gets this many steps, which is enough for every stored Deep Caves puzzle. */
const QUICK_STEPS = 1_500_000;
/** Ranking a position with `rankByNovelty` takes about this many times as long as making the move to it. */
const RANKING_COST = 4;

/** Finds the shortest win that loses nobody and needs no luck, within the budget. `guess` offers a plan to try. */
export function solveGame(
  game: CavesGame,
  budget: Budget = {},
  guess?: () => readonly CavesMove[] | undefined,
): Solution<CavesMove> {
  const { steps = Infinity, expired, onSpent } = budget;
  const quick = Math.min(steps, QUICK_STEPS);
  let solution = findShortest(game, { ...budget, steps: quick });
  let found: readonly CavesMove[] | undefined;
  if (solution.status === 'unknown' && steps > quick) {
    // Time may run out before the shortest plan is found, so first look for any plan that wins.
    const guessed = winningPart(game, guess?.() ?? []);
    // If the guessed plan wins and there is no time limit, search only briefly, so that a hint comes quickly.
    const half = Math.min((steps - quick) / 2, guessed && !expired ? QUICK_STEPS : Infinity);
    const ranked: Budget = { expired, steps: half / RANKING_COST, onSpent: (spent) => onSpent?.(spent * RANKING_COST) };
    const searched = findAny(game, ranked, rankByNovelty(game));
    found = searched && (!guessed || searched.length < guessed.length) ? searched : guessed;
    // A second search for the shortest plan repeats the first one's work, so it runs only if it gets more steps.
    const longer = half > quick ? findShortest(game, { ...budget, steps: half }) : solution;
    if (longer.status !== 'unknown' || longer.lowerBound > solution.lowerBound) solution = longer;
  }
  if (solution.status === 'optimal') return { ...solution, plan: inReadableOrder(game, solution.plan) };
  if (solution.status === 'unwinnable' || !found) return solution;
  const { lowerBound } = solution;
  return { status: lowerBound === found.length ? 'optimal' : 'best-known', plan: found, lowerBound };
}

/** Returns a plan up to its winning move, or `undefined` if it does not win without a fall or a random jump. */
function winningPart(game: CavesGame, plan: readonly CavesMove[]): readonly CavesMove[] | undefined {
  const winningMove = tryPlan(game, plan).findIndex(hasWin);
  return winningMove < 0 ? undefined : plan.slice(0, winningMove + 1);
}

/**
 * Ranks positions for a "best-first width search". A position is novel if it is the first with a certain character in a
 * certain cave, for this distance to the treasure and this state of the gates. Novel positions come first, nearest to
 * the treasure first. So the search tries a helper's walk once, and not again after each step of the others.
 */
function rankByNovelty(game: CavesGame): (depth: number) => number {
  const seen = new Set<string>();
  const start = game.observe().board.join('');
  return (depth) => {
    const view = game.observe();
    const distance = distanceToTreasure(view);
    const signs = view.board.join('');
    const areOpen = areGatesOpen(signs, view.terrain.join(''));
    const known = seen.size;
    for (let cave = 0; cave < signs.length; cave++) {
      if (signs[cave] !== start[cave]) seen.add(`${distance} ${areOpen} ${cave} ${signs[cave]}`);
    }
    return (seen.size > known ? 0 : 1e9) + 1e4 * distance + depth;
  };
}

/** Counts the Adventurer's steps to the treasure, ignoring all obstacles. */
function distanceToTreasure({ terrain, team: [leader] }: CavesView): number {
  const [{ row, column } = { row: 0, column: 0 }] = placesOf(terrain, TERRAIN.treasure.sign);
  return Math.abs(row - (leader?.at?.row ?? 0)) + Math.abs(column - (leader?.at?.column ?? 0));
}

/**
 * Reorders a plan so that its hints are easy to follow. A move that does more than walk, such as a push, is called
 * work. Each other move is delayed until some work needs it, and one member's moves are kept together.
 */
function inReadableOrder(game: CavesGame, plan: readonly CavesMove[]): readonly CavesMove[] {
  let best = plan;
  /** Moves `best[from]` to index `to`, if the plan still wins and each member's own moves keep their order. */
  const shift = (from: number, to: number): boolean => {
    const move = best[from] as CavesMove;
    const passed = from < to ? best.slice(from + 1, to + 1) : best.slice(to, from);
    if (passed.some((other) => letterOf(other) === letterOf(move))) return false;
    const trial = best.toSpliced(from, 1).toSpliced(to, 0, move);
    if (winningPart(game, trial)?.length !== trial.length) return false;
    best = trial;
    return true;
  };
  for (let start = 0; start < best.length; ) {
    let work = tryPlan(game, best).findIndex((events, index) => index >= start && events.length > 1);
    if (work < 0) work = best.length - 1;
    for (let index = work - 1; index >= start; index--) if (shift(index, work)) work--;
    for (let index = start + 1; index < work; index++) {
      const mover = letterOf(best[index - 1] as CavesMove);
      const next = best.findIndex((move, at) => at >= index && letterOf(move) === mover);
      if (next > index && next < work) shift(next, index);
    }
    start = work + 1;
  }
  return best;
}
