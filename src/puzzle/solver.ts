import { checkArgument } from '../core/arguments.js';
import type { EventOf, Game, MoveOf, ViewOf } from '../core/game.js';

/** A solution is what a solver found out. Only the statuses `optimal` and `unwinnable` are proven. */
export type Solution<Move extends string = string> =
  | { readonly status: 'optimal' | 'best-known'; readonly plan: readonly Move[]; readonly lowerBound: number }
  | { readonly status: 'unknown'; readonly plan?: undefined; readonly lowerBound: number }
  | { readonly status: 'unwinnable'; readonly plan?: undefined; readonly lowerBound?: undefined };

/** A budget says how long a solver may search. With no limit at all, the solver runs until it has a proof. */
export interface Budget {
  /** A second is about ten million steps of work. The same number of steps gives the same answer on every machine. */
  readonly steps?: number;
  /** The solver calls this now and then, and stops when it returns true. A caller with a clock sets a time limit so. */
  expired?(): boolean;
  /** @internal The solver reports the steps that it took, so that a caller can share a budget among many searches. */
  onSpent?(steps: number): void;
}

/** A search for par or for a hint gets this many steps, which is about a second's work. */
export const FULL_BUDGET = 10_000_000;

/** A head start is what is known about a position before it is searched: perhaps a safe win, and a lower bound. */
export interface HeadStart<Move extends string> {
  readonly plan: readonly Move[] | undefined;
  readonly lowerBound: number;
}

/** A budget that was misspelt, or is NaN, would set no limit, and the search might never end. */
export function checkBudget(budget: Budget): void {
  const usage = 'A budget is { steps }, a number, or { expired }, a function, or both.';
  checkArgument(typeof budget === 'object' && budget !== null, usage);
  checkArgument('steps' in budget || 'expired' in budget || Object.keys(budget).length === 0, usage);
  const { steps = 0, expired } = budget;
  checkArgument(typeof steps === 'number' && !Number.isNaN(steps), usage);
  checkArgument(!expired || typeof expired === 'function', usage);
}

/** A twist is anything unusual about a move. */
export interface Twist {
  /** A surprise is something that the player could not have known, such as "a hidden teleport at row 2, column 3". */
  readonly surprise?: string;
  /** A move is unsafe if it loses a member, or leaves something to chance. */
  readonly unsafe?: boolean;
  readonly death?: boolean;
}

/** Each puzzle has a solver, which finds plans and puts them into words. The coach needs no other knowledge of it. */
export interface Solver<G extends Game> {
  /** Finds the shortest safe win from a position, as the player sees it. It may ignore the head start. */
  solve(view: ViewOf<G>, budget: Budget, start?: HeadStart<MoveOf<G>>): Solution<MoveOf<G>>;
  /** Finds the shortest safe win from the start, with nothing hidden. */
  solveSetup(setup: G['setup'], budget: Budget): Solution<MoveOf<G>>;
  /** Returns the opening position with nothing hidden. If that gives something away, `spoiler` says so. */
  reveal(setup: G['setup']): { readonly view: ViewOf<G>; readonly spoiler?: string };
  /** Tells whether par can be shown during play without giving anything away. */
  showsPar(setup: G['setup']): boolean;
  /** Makes a game for trying moves out. It starts from a position, in which everything is what it looks like. */
  imagine(view: ViewOf<G>): G;
  /** Returns a test of whether a plan wins safely, if the solver has a quicker way than to play the plan. */
  quickTest?(view: ViewOf<G>): ((plan: readonly MoveOf<G>[]) => boolean) | undefined;
  /** Equal positions have equal keys, however many moves led to them. */
  keyOf(view: ViewOf<G>): string;
  /** Returns the move that usually walks this move back. */
  reverseOf(move: MoveOf<G>): MoveOf<G>;
  twistOf(events: readonly EventOf<G>[]): Twist;
  /** Says what the plan achieves first, without saying how. */
  ideaOf(view: ViewOf<G>, plan: readonly MoveOf<G>[]): string;
  /** Names the plan's first move, and says what it is for. */
  explain(view: ViewOf<G>, plan: readonly MoveOf<G>[]): string;
  /** Writes a plan as the commands that a player would type. */
  spellPlan(plan: readonly MoveOf<G>[]): string;
  /** Names a move, as in "Miner east". */
  nameMove(move: MoveOf<G>): string;
}
