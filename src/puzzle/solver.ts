import { checkArgument } from '../core/arguments.js';
import type { EventOf, Game, MoveOf, ViewOf } from '../core/game.js';

/** What a solver found out. Only `optimal` and `unwinnable` are proven. */
export type Solution<Move extends string = string> =
  | { readonly status: 'optimal' | 'best-known'; readonly plan: readonly Move[]; readonly lowerBound: number }
  | { readonly status: 'unknown'; readonly plan?: undefined; readonly lowerBound: number }
  | { readonly status: 'unwinnable'; readonly plan?: undefined; readonly lowerBound?: undefined };

/** How long a solver may search. It stops at whichever limit comes first; with neither, it runs to a proof. */
export interface Budget {
  /** Units of work, about ten million to a second. The same steps give the same answer on every machine. */
  readonly steps?: number;
  /** Asked every so often. This is how a caller with a clock sets a time limit. */
  expired?(): boolean;
  /** @internal Is told what a search took, for a caller who shares one budget among many. */
  onSpent?(steps: number): void;
}

/** The steps for a par or a hint: about a second's work. */
export const FULL_BUDGET = 10_000_000;

/** What is known of a position before it is searched. */
export interface HeadStart<Move extends string> {
  /** A safe win. */
  readonly plan: readonly Move[] | undefined;
  readonly lowerBound: number;
}

/** A budget that was misspelt, or is NaN, would set no limit, and the search might never end. */
export function checkBudget(budget: Budget): void {
  const usage = 'A budget is { steps }, a number, or { expired }, a function, or both.';
  checkArgument(typeof budget === 'object' && budget !== null, usage);
  const { steps = 0, expired } = budget;
  checkArgument(
    typeof steps === 'number' && !Number.isNaN(steps) && (!expired || typeof expired === 'function'),
    usage,
  );
  checkArgument('steps' in budget || 'expired' in budget || Object.keys(budget).length === 0, usage);
}

/** What was unusual about a move. */
export interface Twist {
  /** What the player found out by it, if he could not have known: "a hidden teleport at row 2, column 3". */
  readonly surprise?: string;
  /** Whether it has no place in a safe win: it loses somebody, or leaves something to chance. */
  readonly unsafe?: boolean;
  readonly death?: boolean;
}

/** What the coach must be told about a puzzle. All of it but `solveSetup` works from what the player knows. */
export interface Solver<G extends Game> {
  /** The shortest safe win from a position that is still in play. It may ignore the head start. */
  solve(view: ViewOf<G>, budget: Budget, start?: HeadStart<MoveOf<G>>): Solution<MoveOf<G>>;
  /** The shortest safe win from the start, on the true board. */
  solveSetup(setup: G['setup'], budget: Budget): Solution<MoveOf<G>>;
  /** The opening position with nothing hidden, and a sentence on what that gives away, if anything. */
  reveal(setup: G['setup']): { readonly view: ViewOf<G>; readonly spoiler?: string };
  /** Whether par can be shown during play without giving anything away. */
  showsPar(setup: G['setup']): boolean;
  /** A game that starts from a position, in which everything is as it looks. */
  imagine(view: ViewOf<G>): G;
  /** Tells whether a plan wins safely from a position, where there is a quicker way than to play it. */
  quickTest?(view: ViewOf<G>): ((plan: readonly MoveOf<G>[]) => boolean) | undefined;
  /** Equal for equal positions, however many moves led to them. */
  keyOf(view: ViewOf<G>): string;
  /** The move that usually walks this one back. */
  reverseOf(move: MoveOf<G>): MoveOf<G>;
  twistOf(events: readonly EventOf<G>[]): Twist;
  /** What the plan does first, as a sentence that leaves the way to the player. */
  ideaOf(view: ViewOf<G>, plan: readonly MoveOf<G>[]): string;
  /** The plan's first move and its purpose, as a sentence. */
  explain(view: ViewOf<G>, plan: readonly MoveOf<G>[]): string;
  /** A plan as the commands to type. */
  spellPlan(plan: readonly MoveOf<G>[]): string;
  /** "Miner east". */
  nameMove(move: MoveOf<G>): string;
}
