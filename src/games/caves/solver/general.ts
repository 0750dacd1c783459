// The general solver works for any terrain and any class of member. It plays the real classes, so it is slow, and
// proves its answers only on small boards.

import type { Budget, Solution } from '../../../puzzle/solver.js';
import { placesOf } from '../rules/directions.js';
import type { CavesGame, CavesView } from '../rules/game.js';
import { type CavesMove, letterOf } from '../rules/moves.js';
import { areGatesOpen, TERRAIN } from '../rules/terrain.js';
import { findAny, findShortest, hasWin, tryPlan } from './search.js';

/** The first search for a shortest plan gets this many steps, which is enough for every graded puzzle. */
const QUICK_STEPS = 1_500_000;
/** It takes about this many times as long to rank a position as to reach it. */
const RANKING_COST = 4;

/** Finds the shortest safe win, or the best that the budget allows. `guess` offers a plan to try on a hard board. */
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
    // The solver looks for any plan before it goes on with the proof, since the time may run out.
    const guessed = winningPart(game, guess?.() ?? []);
    // If the guess wins, a hint should not wait long for a better plan.
    const half = Math.min((steps - quick) / 2, guessed && !expired ? QUICK_STEPS : Infinity);
    const ranked: Budget = { expired, steps: half / RANKING_COST, onSpent: (spent) => onSpent?.(spent * RANKING_COST) };
    const searched = findAny(game, ranked, rankByNovelty(game));
    found = searched && (!guessed || searched.length < guessed.length) ? searched : guessed;
    // A second search for the shortest plan starts afresh, so it is useful only if it has more steps than the first.
    const longer = half > quick ? findShortest(game, { ...budget, steps: half }) : solution;
    if (longer.status !== 'unknown' || longer.lowerBound > solution.lowerBound) solution = longer;
  }
  if (solution.status === 'optimal') return { ...solution, plan: inReadableOrder(game, solution.plan) };
  if (solution.status === 'unwinnable' || !found) return solution;
  const { lowerBound } = solution;
  return { status: lowerBound === found.length ? 'optimal' : 'best-known', plan: found, lowerBound };
}

/** Cuts a plan off after its winning move. Returns nothing if the plan does not win safely. */
function winningPart(game: CavesGame, plan: readonly CavesMove[]): readonly CavesMove[] | undefined {
  const winningMove = tryPlan(game, plan).findIndex(hasWin);
  return winningMove < 0 ? undefined : plan.slice(0, winningMove + 1);
}

/**
 * Ranks positions for a "best-first width search". A position is novel if some sign stands in some cave for the first
 * time, with the Adventurer this far from the treasure and the gates as they are. Novel positions are explored first,
 * and among them those nearest the treasure. So a helper crosses the board once, and not after each step of the others.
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

/** Counts the Adventurer's steps to the treasure, as if nothing stood between them. */
function distanceToTreasure({ terrain, team: [leader] }: CavesView): number {
  const [{ row, column } = { row: 0, column: 0 }] = placesOf(terrain, TERRAIN.treasure.sign);
  return Math.abs(row - (leader?.at?.row ?? 0)) + Math.abs(column - (leader?.at?.column ?? 0));
}

/**
 * Reorders a plan so that it reads well as hints. A move that does more than walk, such as a push, is called work. Each
 * other move is put off until the next piece of work needs it, and one member's moves are kept together.
 */
function inReadableOrder(game: CavesGame, plan: readonly CavesMove[]): readonly CavesMove[] {
  let best = plan;
  /** Shifts one move within the plan, if the plan still wins and the move passes no other move of the same member. */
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
