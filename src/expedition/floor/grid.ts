// The generator measures floors with these functions, and not with a solver. They decide which floor a seed gives, so
// their results must never change.

import type { Place } from '../../games/caves/rules/directions.js';

export const SIDE = 7;
export const NO_WAY = 1000;

/** A Grid has a sign for each cave, row by row. A cave is named by its index. */
export type Grid = string[];

export const ALL_CAVES: readonly number[] = Array.from({ length: SIDE * SIDE }, (_, cave) => cave);

export const NEIGHBOURS: readonly (readonly number[])[] = ALL_CAVES.map((cave) =>
  ALL_CAVES.filter((other) => apart(cave, other) === 1),
);

export function placeOfCave(cave: number): Place {
  return { row: Math.floor(cave / SIDE), column: cave % SIDE };
}

/** Returns the steps between two caves if nothing is in the way. */
export function apart(one: number, other: number): number {
  return Math.abs(Math.floor(one / SIDE) - Math.floor(other / SIDE)) + Math.abs((one % SIDE) - (other % SIDE));
}

/**
 * Returns the cost of the cheapest way from one cave to each cave. `cost` is the price of entering a cave, or `NO_WAY`.
 * A way may enter a cave for which `isEnd` is true, but it can't go on from there.
 */
export function distances(from: number, cost: (cave: number) => number, isEnd?: (cave: number) => boolean): number[] {
  const best = ALL_CAVES.map(() => NO_WAY);
  const costs = ALL_CAVES.map(cost);
  best[from] = 0;
  // A cave goes back into the queue whenever a cheaper way to it is found.
  const queue = [from];
  for (const cave of queue) {
    for (const next of NEIGHBOURS[cave] ?? []) {
      const total = (best[cave] as number) + (costs[next] as number);
      if (total >= (best[next] as number)) continue;
      best[next] = total;
      if (!isEnd?.(next)) queue.push(next);
    }
  }
  return best;
}

/** Returns the steps from the cave with the sign `from` to each cave, walking only over the signs in `through`. */
export function walks(grid: Grid, from: string, through: string): number[] {
  return distances(grid.indexOf(from), (cave) => (through.includes(grid[cave] as string) ? 1 : NO_WAY));
}
