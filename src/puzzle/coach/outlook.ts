// The shortest win from each position of a game. One position's search gives the next a head start.

import type { EventOf, MoveOf, ViewOf } from '../../core/game.js';
import type { Puzzle } from '../definition.js';
import type { Budget, Solver } from '../solver.js';

/** The shortest win known from a position. */
export interface Outlook<Move> {
  /** Infinite if none is known. */
  readonly length: number;
  readonly plan: readonly Move[];
  /** No safe win is shorter. It is infinite if there is provably none. */
  readonly lowerBound: number;
  readonly proven: boolean;
}

/** What a nearby position suggests. */
export interface Guess<Move> {
  /** Plans that may still win, the shortest first. */
  readonly plans: readonly (readonly Move[])[];
  readonly lowerBound: number;
}

/** A safe move brings the win one move nearer at most. It may be one of the plan's, made early, or make no odds, or be walked back. */
export function guessAfter<G extends Puzzle>(
  solver: Solver<G>,
  { plan, lowerBound }: Outlook<MoveOf<G>>,
  move: MoveOf<G>,
): Guess<MoveOf<G>> {
  const early = plan.includes(move) ? [plan.toSpliced(plan.indexOf(move), 1)] : [];
  return {
    plans: plan.length > 0 ? [...early, plan, [solver.reverseOf(move), ...plan]] : [],
    lowerBound: lowerBound - 1,
  };
}

/** `budgetFor` is told whether a plan is in hand before the search. */
export function outlookOf<G extends Puzzle>(
  solver: Solver<G>,
  view: ViewOf<G>,
  { plans, lowerBound }: Guess<MoveOf<G>>,
  budgetFor: (hasPlan: boolean) => Budget,
): Outlook<MoveOf<G>> {
  if (view.status === 'won') return outlook([], 0);
  if (view.status === 'lost' || lowerBound === Infinity) return outlook(undefined, Infinity);
  const plan = plans.length > 0 ? plans.find(solver.quickTest?.(view) ?? testByPlay(solver, view)) : undefined;
  if (plan?.length === lowerBound) return outlook(plan, lowerBound);
  const found = solver.solve(view, budgetFor(plan !== undefined), { plan, lowerBound });
  const shorter = found.plan && found.plan.length <= (plan?.length ?? Infinity) ? found.plan : plan;
  return outlook(shorter, Math.max(lowerBound, found.lowerBound ?? Infinity));
}

export function outlook<Move>(plan: readonly Move[] | undefined, lowerBound: number): Outlook<Move> {
  const length = plan?.length ?? Infinity;
  return { length, plan: plan ?? [], lowerBound, proven: length === lowerBound };
}

/** Tells whether a plan wins safely, by playing it on a copy of the game. */
export function testByPlay<G extends Puzzle>(
  solver: Solver<G>,
  view: ViewOf<G>,
): (plan: readonly MoveOf<G>[]) => boolean {
  const game = solver.imagine(view);
  return (plan) => {
    let made = 0;
    const isSafe = plan.every((move) => {
      const outcome = game.play(move);
      if (outcome.ok) made++;
      return outcome.ok && !solver.twistOf(outcome.events as readonly EventOf<G>[]).unsafe;
    });
    const wins = isSafe && game.observe().status === 'won';
    for (; made > 0; made--) game.takeBack();
    return wins;
  };
}
