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

/** The way through the lairs saves at least this many steps. */
export const SHORT_CUT = 6;

/** The Adventurer walks over these signs with no help and no battle. */
const HER_FLOOR = '.!C~?1_$';
const LAIRS = 'XYZ';

/** Returns the steps to the stair through the lairs, if the helpers stay where they are. */
export function stepsFighting(grid: Grid): number {
  return walks(grid, 'A', HER_FLOOR + LAIRS)[grid.indexOf('$')] as number;
}

/**
 * Returns a lower bound on the steps to the stair without a battle. It counts the Adventurer's steps, and one helper's
 * walk to the farthest obstacle on her way and off it again. Gates and boulders count as free.
 */
export function leastStepsInPeace(grid: Grid): number {
  const barred = (cave: number): boolean => `=${LAIRS}`.includes(grid[cave] as string);
  const twins = ALL_CAVES.filter((cave) => grid[cave] === '1');
  const reach = (from: number): number[] => distances(from, (cave) => (barred(cave) ? NO_WAY : 1));
  // Twin teleports are linked, so a helper who reaches one twin can go on from the other.
  const [miner, filler] = [reach(grid.indexOf('M')), reach(grid.indexOf('F'))];
  const toTwin = Math.min(...twins.flatMap((twin) => [miner[twin] as number, filler[twin] as number]));
  const fromTwins = twins.map(reach);
  const help = ALL_CAVES.map((cave) => {
    const helper = grid[cave] === '#' ? miner : grid[cave] === 'O' && !grid.includes('@') ? filler : undefined;
    return helper ? 1 + Math.min(helper[cave] as number, ...fromTwins.map((far) => toTwin + (far[cave] as number))) : 0;
  });
  const totals = [...new Set(help)].map((most) => {
    const steps = distances(grid.indexOf('A'), (cave) => (barred(cave) || (help[cave] as number) > most ? NO_WAY : 1));
    return most + (steps[grid.indexOf('$')] as number);
  });
  return Math.min(...totals);
}

/** Returns the floor as it would be after the Miner and the Filler had opened every cave that they can reach. */
function dugOut(grid: Grid): Grid {
  const dug = [...grid];
  const dig = (helper: string, obstacle: string): boolean => {
    const reached = walks(dug, helper, `.!_${obstacle}`);
    const opened = ALL_CAVES.filter((cave) => dug[cave] === obstacle && (reached[cave] as number) < NO_WAY);
    for (const cave of opened) dug[cave] = '.';
    return opened.length > 0;
  };
  while ([dig('M', '#'), dig('F', 'O')].includes(true));
  return dug;
}

/** Returns whether the stair can be reached with no battle, and every prize and lair can be reached somehow. */
export function isOpen(grid: Grid): boolean {
  const dug = dugOut(grid);
  if (walks(dug, 'A', HER_FLOOR)[grid.indexOf('$')] === NO_WAY) return false;
  // The stair ends the floor, so nothing may lie behind it.
  const reached = walks(dug, 'A', HER_FLOOR.replace('$', '') + LAIRS);
  return ALL_CAVES.every((cave) => !`!C~${LAIRS}`.includes(grid[cave] as string) || (reached[cave] as number) < NO_WAY);
}
