import { checkArgument } from '../core/arguments.js';
import type { EventOf, Game, MoveOf, ViewOf } from '../core/game.js';

/** A solver's result. `optimal` and `unwinnable` are certain. `best-known` and `unknown` mean it stopped early. */
export type Solution<Move extends string = string> =
  | { readonly status: 'optimal' | 'best-known'; readonly plan: readonly Move[]; readonly lowerBound: number }
  | { readonly status: 'unknown'; readonly plan?: undefined; readonly lowerBound: number }
  | { readonly status: 'unwinnable'; readonly plan?: undefined; readonly lowerBound?: undefined };

/** A budget says how long a solver may search. With no limit, the solver runs until its answer is certain. */
export interface Budget {
  /** The most steps of work. Ten million take about a second. A step limit gives the same answer on every machine. */
  readonly steps?: number;
  /** The solver calls this regularly, and stops when it returns true. Use it to set a time limit. */
  expired?(): boolean;
  /** @internal A solver that has a plan may stop after this many steps, even if the plan is not proven shortest. */
  readonly enough?: number;
  /** @internal If this is true, the solver goes on even when a proof looks out of reach. */
  readonly isPatient?: boolean;
  /** @internal The solver reports the steps that it took, so that a caller can share a budget among many searches. */
  onSpent?(steps: number): void;
}

/** A search for the fewest moves or for a hint gets this many steps, which is about a second's work. */
export const FULL_BUDGET = 10_000_000;

/** What is already known about a position before a search: perhaps a winning plan, and the least length of a win. */
export interface HeadStart<Move extends string> {
  readonly plan: readonly Move[] | undefined;
  readonly lowerBound: number;
}

/** Throws for an invalid budget. A misspelt field or NaN would set no limit, and the search might never end. */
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

/** These methods of a solver need no search. A web page has only these, because its searches run in a worker thread. */
export interface SolverBasics<G extends Game> {
  /** Returns the starting position with nothing hidden. If that reveals a secret, `spoiler` is a warning about it. */
  reveal(setup: G['setup']): { readonly view: ViewOf<G>; readonly spoiler?: string };
  /** Checks whether par (the fewest moves that win) can be shown during play without revealing anything hidden. */
  showsPar(setup: G['setup']): boolean;
  /** Makes a game for testing moves. It starts from `view`, and contains only what the player sees. */
  imagine(view: ViewOf<G>): G;
  /** Returns a text that identifies a position. The text does not depend on how many moves led there. */
  keyOf(view: ViewOf<G>): string;
  /** Returns the opposite move, which usually returns to the position before `move`. */
  reverseOf(move: MoveOf<G>): MoveOf<G>;
  twistOf(events: readonly EventOf<G>[]): Twist;
  /** Writes a plan as the commands that a player would type. */
  spellPlan(plan: readonly MoveOf<G>[]): string;
  /** Names a move, as in "Miner east". */
  nameMove(move: MoveOf<G>): string;
}

/** Each puzzle has a solver, which finds plans and puts them into words. The coach needs no other knowledge of it. */
export interface Solver<G extends Game> extends SolverBasics<G> {
  /** Finds the shortest win with no losses or luck, from what the player sees. It may ignore `start`. */
  solve(view: ViewOf<G>, budget: Budget, start?: HeadStart<MoveOf<G>>): Solution<MoveOf<G>>;
  /** Finds the shortest win with no losses or luck, from the start of the game, with nothing hidden. */
  solveSetup(setup: G['setup'], budget: Budget): Solution<MoveOf<G>>;
  /** Returns a fast check that a plan wins with no losses or luck, or `undefined` if the plan must be played. */
  quickTest?(view: ViewOf<G>): ((plan: readonly MoveOf<G>[]) => boolean) | undefined;
  /** Says what the plan achieves first, without saying how. */
  ideaOf(view: ViewOf<G>, plan: readonly MoveOf<G>[]): string;
  /** Names the plan's first move, and says what it is for. */
  explain(view: ViewOf<G>, plan: readonly MoveOf<G>[]): string;
}
