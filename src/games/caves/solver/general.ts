// The general solver works for any terrain and any member. Breadth-first search proves the shortest plan on a small
// board. On a large board, `planner.ts` finds a plan that may not be the shortest. The two take turns.

import { Dice } from '../../../core/dice.js';
import { expected } from '../../../core/errors.js';
import type { Budget, Solution } from '../../../puzzle/solver.js';
import type { CavesGame } from '../rules/game.js';
import { type CavesMove, letterOf } from '../rules/moves.js';
import { DeepBoard, fitsDeepBoard } from './deep-board.js';
import { findShortestPacked } from './deep-shortest.js';
import { Meter } from './meter.js';
import { attemptPlan } from './planner.js';
import { contentOf, span } from './routes.js';
import { findAny, findShortest, hasWin, stepsAMove, tryPlan } from './search.js';

/** These are the steps that a search gets in each round. The first round is enough for a stored Deep Caves puzzle. */
const TURNS = [25_000, 250_000, 1_000_000, 6_000_000, 64_000_000];
/** The rounds with shorter turns show too little to tell whether a proof is possible. */
const TELLING_TURN = 1_000_000;
/** A proof is hopeless if the search must still go this many times as much deeper as it went in the last round. */
const HOPELESS = 6;

type Plan = readonly CavesMove[];

/** An estimate comes from simpler boards. Its plans may not win here, but no win here is shorter than its bound. */
export interface Estimate {
  readonly plans: readonly (Plan | undefined)[];
  readonly lowerBound: number;
}

type Estimator = (meter: Meter) => Estimate;

/** Finds the shortest safe win within the budget. The game must hide no teleport, and is left as it was. */
export function solveGame(game: CavesGame, budget: Budget = {}, estimate?: Estimator): Solution<CavesMove> {
  const meter = new Meter(budget);
  const solution = takeTurns(game, budget, meter, estimate);
  budget.onSpent?.(meter.spent);
  return solution;
}

function takeTurns(game: CavesGame, budget: Budget, meter: Meter, estimate?: Estimator): Solution<CavesMove> {
  const { steps = Infinity, enough = Infinity, isPatient = steps === Infinity } = budget;
  const { board, terrain } = game.observe();
  const packed = !game.rules.name && fitsDeepBoard(board) && new DeepBoard(board, terrain);
  const dice = Dice.fromSeed('caves planner');
  let best: Plan | undefined;
  let [lowerBound, depth, isHopeless] = [1, 0, false];
  const offer = (plan: Plan | undefined): void => {
    if (!plan || plan.length >= (best?.length ?? Infinity)) return;
    meter.spend(plan.length * stepsAMove(game));
    best = winningPart(game, plan) ?? best;
    if (best) meter.notePlan();
  };
  const isProven = (): boolean => best?.length === lowerBound;

  for (const turn of TURNS) {
    // If there is a plan and little time, the planner is likelier to shorten it than a turn that would be cut short.
    const isTooLong = best !== undefined && turn > enough;
    if (!isHopeless && !isTooLong) {
      meter.startTurn(turn);
      const exact = packed ? findShortestPacked(packed, meter) : findShortest(game, meter, best?.length ?? Infinity);
      if (exact.status === 'unwinnable') return exact;
      if (exact.status !== 'unknown')
        return { ...exact, plan: inReadableOrder(game, expected(winningPart(game, exact.plan))) };
      const toGo = (best?.length ?? treasureDistance(game)()) - exact.lowerBound;
      isHopeless = !isPatient && turn >= TELLING_TURN && toGo > HOPELESS * (exact.lowerBound - depth);
      depth = exact.lowerBound;
    }
    const guess = turn === TURNS[0] ? estimate?.(meter) : undefined;
    lowerBound = Math.max(lowerBound, depth, guess?.lowerBound ?? 0);
    if (lowerBound === Infinity) return { status: 'unwinnable' };
    guess?.plans.forEach(offer);

    meter.startTurn(best && !isHopeless ? turn / 4 : turn);
    while (!meter.turnOver() && !isProven()) offer(attemptPlan(game, meter, dice, best?.length ?? Infinity));
    // The planner can't solve a tight puzzle, or use every idea that a mod may have. This search sometimes can.
    meter.startTurn(turn);
    if (!best) offer(findAny(game, meter, rankByNovelty(game, meter)));
    if (meter.exhausted() || isProven() || (best && isHopeless)) break;
  }
  if (!best) return { status: 'unknown', lowerBound };
  return { status: isProven() ? 'optimal' : 'best-known', plan: best, lowerBound };
}

/** Returns a function that counts the Adventurer's steps to the treasure, ignoring all obstacles. */
function treasureDistance({ board }: CavesGame): () => number {
  const [leader, treasure] = [board.member('A'), board.caves.find(({ kind }) => kind === 'treasure')];
  return () => (leader?.location && treasure ? span(leader.location, treasure) : 0);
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
function rankByNovelty(game: CavesGame, meter: Meter): (depth: number) => number {
  const { board } = game;
  const seen = new Set<string>();
  const start = board.caves.map(contentOf);
  const distanceNow = treasureDistance(game);
  const plates = board.caves.filter(({ kind }) => kind === 'plate');
  return (depth) => {
    meter.spend(10 + board.caves.length / 16);
    const distance = distanceNow();
    const areOpen = plates.some(({ item, occupant }) => item || occupant);
    const known = seen.size;
    board.caves.forEach(({ occupant, item, kind }, index) => {
      const top = occupant?.letter ?? item ?? kind;
      if (top !== start[index]) seen.add(`${distance} ${areOpen} ${index} ${top}`);
    });
    return (seen.size > known ? 0 : 1e9) + 1e4 * distance + depth;
  };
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
