// The generator's own view of a floor. It decides which floor a seed gets, so it never changes and never asks a solver.

import type { Place } from '../../games/caves/rules/directions.js';

export const SIDE = 7;
export const NO_WAY = 1000;

/** A sign for each cave, row by row. */
export type Grid = string[];

export const ALL_CAVES: readonly number[] = Array.from({ length: SIDE * SIDE }, (_, cave) => cave);

export const NEIGHBOURS: readonly (readonly number[])[] = ALL_CAVES.map((cave) =>
  ALL_CAVES.filter((other) => apart(cave, other) === 1),
);

export function placeOfCave(cave: number): Place {
  return { row: Math.floor(cave / SIDE), column: cave % SIDE };
}

/** In steps, with nothing in the way. */
export function apart(one: number, other: number): number {
  return Math.abs(Math.floor(one / SIDE) - Math.floor(other / SIDE)) + Math.abs((one % SIDE) - (other % SIDE));
}

/** The cheapest way from a cave to every other. `cost` is the price of entering one, and `FAR` if it is barred. No way goes on past an end. */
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

/** The steps from the cave that has a sign to every other, through these signs only. */
export function walks(grid: Grid, from: string, through: string): number[] {
  return distances(grid.indexOf(from), (cave) => (through.includes(grid[cave] as string) ? 1 : NO_WAY));
}
