// The floor generator measures distances with these functions, and not with a solver. These functions decide which
// floor a seed gives, so their results must never change.

import { beside, DIRECTIONS, type Place } from '../../games/caves/rules/directions.js';

export const SIDE = 7;
export const NO_WAY = 1000;

/** A Grid has one map character for each cave, row by row. The code identifies a cave by its index in the Grid. */
export type Grid = string[];

export const ALL_CAVES: readonly number[] = Array.from({ length: SIDE * SIDE }, (_, cave) => cave);

export const NEIGHBOURS: readonly (readonly number[])[] = ALL_CAVES.map((cave) =>
  ALL_CAVES.filter((other) => apart(cave, other) === 1),
);

export function placeOfCave(cave: number): Place {
  return { row: Math.floor(cave / SIDE), column: cave % SIDE };
}

export function caveOfPlace({ row, column }: Place): number {
  return row * SIDE + column;
}

const STEPS = ALL_CAVES.map((cave) =>
  DIRECTIONS.map((direction) => caveOfPlace(beside(placeOfCave(cave), direction))).map((next) =>
    NEIGHBOURS[cave]?.includes(next) ? next : undefined,
  ),
);

/** Returns the next cave in a direction, which is an index in `DIRECTIONS`. Returns undefined at the floor's edge. */
export function stepFrom(cave: number, direction: number): number | undefined {
  return STEPS[cave]?.[direction];
}

/** Returns the steps between two caves if nothing is in the way. */
export function apart(one: number, other: number): number {
  return Math.abs(Math.floor(one / SIDE) - Math.floor(other / SIDE)) + Math.abs((one % SIDE) - (other % SIDE));
}

/**
 * Returns the cost of the cheapest path from `from` to each cave. `cost` gives the cost of entering a cave, or `NO_WAY`
 * if the cave is blocked. A path may enter a cave for which `isEnd` is true, but must end in that cave.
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

/** Counts the steps from the map character `from` to each cave, walking only over the characters in `through`. */
export function walks(grid: Grid, from: string, through: string): number[] {
  return distances(grid.indexOf(from), (cave) => (through.includes(grid[cave] as string) ? 1 : NO_WAY));
}
