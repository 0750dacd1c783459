import { checkArgument } from '../core/arguments.js';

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
