import type { Puzzle, PuzzleView } from '../definition.js';
import type { Budget, Solver } from '../solver.js';

/** An outlook is what is known about the shortest safe win (no losses, no luck) from one position. */
export interface Outlook {
  /** This is the length of the plan, or `Infinity` if no plan is known. */
  readonly length: number;
  readonly plan: readonly string[];
  /** No win from here is shorter than this. It is `Infinity` if it is proven that no win without risk exists. */
  readonly lowerBound: number;
  readonly proven: boolean;
}

/** A guess about a position, based on a nearby one. `plans` might win from here, and are sorted shortest first. */
export interface Guess {
  readonly plans: readonly (readonly string[])[];
  readonly lowerBound: number;
}

export function outlook(plan: readonly string[] | undefined, lowerBound: number): Outlook {
  const length = plan?.length ?? Infinity;
  return { length, plan: plan ?? [], lowerBound, proven: length === lowerBound };
}

/**
 * Guesses plans for the position after `move`, from the old plan: the plan without that move, the same plan, and a step
 * back followed by the plan. One move brings the win at most one move nearer, so the lower bound drops by 1.
 */
export function guessAfter(solver: Solver<Puzzle>, { plan, lowerBound }: Outlook, move: string): Guess {
  const early = plan.includes(move) ? [plan.toSpliced(plan.indexOf(move), 1)] : [];
  const plans = plan.length > 0 ? [...early, plan, [solver.reverseOf(move), ...plan]] : [];
  return { plans, lowerBound: lowerBound - 1 };
}

/** Makes a guess after a random jump or a discovery. The old plan may still win, but its lower bound is invalid. */
export function guessSamePlan({ plan }: Outlook): Guess {
  return { plans: plan.length > 0 ? [plan] : [], lowerBound: 0 };
}

/** Searches a position, unless the guess already proves the answer. `budgetFor` is told if a guessed plan wins. */
export function outlookOf(
  solver: Solver<Puzzle>,
  view: PuzzleView,
  { plans, lowerBound }: Guess,
  budgetFor: (hasPlan: boolean) => Budget,
): Outlook {
  if (view.status === 'won') return outlook([], 0);
  if (view.status === 'lost' || lowerBound === Infinity) return outlook(undefined, Infinity);
  const plan = plans.length > 0 ? plans.find(solver.quickTest?.(view) ?? testByPlay(solver, view)) : undefined;
  if (plan?.length === lowerBound) return outlook(plan, lowerBound);
  const found = solver.solve(view, budgetFor(plan !== undefined), { plan, lowerBound });
  const shorter = found.plan && found.plan.length <= (plan?.length ?? Infinity) ? found.plan : plan;
  return outlook(shorter, Math.max(lowerBound, found.lowerBound ?? Infinity));
}

/** Returns a function that plays a plan on a copy of the game, and checks that it wins with no losses or luck. */
export function testByPlay(solver: Solver<Puzzle>, view: PuzzleView): (plan: readonly string[]) => boolean {
  const game = solver.imagine(view);
  return (plan) => {
    let made = 0;
    const isSafe = plan.every((move) => {
      const outcome = game.play(move);
      if (outcome.ok) made++;
      return outcome.ok && !solver.twistOf(outcome.events).unsafe;
    });
    const wins = isSafe && game.observe().status === 'won';
    for (; made > 0; made--) game.takeBack();
    return wins;
  };
}
