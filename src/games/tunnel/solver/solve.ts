// The Tunnel solver runs two breadth-first searches, one from the start and one from the goal. The position where they
// first meet is part of a shortest plan. For speed, each position is packed into one number, called a state.

import { checkArgument } from '../../../core/arguments.js';
import { type Budget, checkBudget, type Solution } from '../../../puzzle/solver.js';
import type { TunnelMove, TunnelView } from '../rules/mine-tunnel.js';
import { MAX_DEPTH, MAX_MINERS } from '../rules/setup.js';
import { ENTER, LEAVE, moveBetween, States, WALK } from './states.js';

// Each state gets a mark. One bit says which search reached it, and the two lowest bits give the action to go back.
const FROM_START = 4;
const FROM_GOAL = 8;
const WAY_BACK = 3;
const UNDOING = [0, WALK, LEAVE, ENTER];
const SIDES = ['left', 'right'] as const;

/**
 * Finds the shortest win from any position of Tunnel. With no budget, the search always runs until it is certain.
 *
 * @example
 * ```js
 * import { MineTunnel, solveTunnel } from 'underhall/tunnel';
 *
 * console.log(solveTunnel(MineTunnel.random({ seed: 'oak' }).observe()).status); // optimal
 * ```
 */
export function solveTunnel(view: TunnelView, budget: Budget = {}): Solution<TunnelMove> {
  checkArgument(isPosition(view), 'solveTunnel takes what observe() returns in Tunnel.');
  checkBudget(budget);
  if (view.status === 'won') return { status: 'optimal', plan: [], lowerBound: 0 };
  const states = new States(view.goal, view.depth);
  const marks = new Uint8Array(states.size);
  // A state has no "middle". So from the middle, the search starts on both sides, and the first move is added later.
  const firstSides = view.side === 'middle' ? SIDES : [view.side];
  const starts = firstSides.map((side) => states.of({ ...view, side }));
  const goals = SIDES.map((side) => states.of({ queue: view.goal, side, cave: '' }));
  const ends = [
    { mark: FROM_START, frontier: starts },
    { mark: FROM_GOAL, frontier: goals },
  ] as [End, End];
  for (const { mark, frontier } of ends) for (const state of frontier) marks[states.index(state)] = mark;

  let steps = 0;
  for (let lowerBound = 1; ; lowerBound++) {
    const end = ends[0].frontier.length <= ends[1].frontier.length ? ends[0] : ends[1];
    if (end.frontier.length === 0) return { status: 'unwinnable' };
    steps += end.frontier.length;
    budget.onSpent?.(end.frontier.length);
    if (steps > (budget.steps ?? Infinity) || budget.expired?.()) return { status: 'unknown', lowerBound };

    const meeting = widen(end, states, marks);
    if (!meeting) continue;
    const [near, far] = end === ends[0] ? meeting : [meeting[1], meeting[0]];
    const route = [...wayBack(near, states, marks).reverse(), ...wayBack(far, states, marks)];
    const opening = view.side === 'middle' ? SIDES.filter((_, index) => starts[index] === route[0]) : [];
    const plan = [...opening, ...route.slice(1).map((state, index) => moveBetween(route[index] as number, state))];
    return { status: 'optimal', plan, lowerBound: plan.length };
  }
}

/** Checks that a view can be packed into a state: it is within the size limits, and has the goal's miners. */
function isPosition({ queue, cave, side, goal, depth }: TunnelView): boolean {
  const sorted = (miners: string): string => [...miners].sort().join('');
  return (
    /^[BOGP]+$/.test(goal) &&
    goal.length <= MAX_MINERS &&
    sorted(`${queue}${cave}`) === sorted(goal) &&
    ['middle', ...SIDES].includes(side) &&
    Number.isInteger(depth) &&
    cave.length <= depth &&
    depth <= MAX_DEPTH
  );
}

interface End {
  readonly mark: number;
  frontier: number[];
}

/** Extends one search by one move. If it meets the other search, returns the two neighbouring states. */
function widen(end: End, states: States, marks: Uint8Array): [number, number] | undefined {
  const wider: number[] = [];
  for (const state of end.frontier) {
    for (let action = WALK; action <= LEAVE; action++) {
      const next = states.after(state, action);
      if (next < 0) continue;
      const index = states.index(next);
      const mark = marks[index] as number;
      if (mark & end.mark) continue;
      if (mark) return [state, next];
      marks[index] = end.mark | (UNDOING[action] as number);
      wider.push(next);
    }
  }
  end.frontier = wider;
  return undefined;
}

/** Lists the states from `from` back to the state where its search began. */
function wayBack(from: number, states: States, marks: Uint8Array): number[] {
  const route = [from];
  for (const state of route) {
    const action = (marks[states.index(state)] as number) & WAY_BACK;
    if (action) route.push(states.after(state, action));
  }
  return route;
}
