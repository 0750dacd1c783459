// This file lists the computer player's routes across a floor. A route may begin with the floor's trick.

import type { Place } from '../../games/caves/rules/directions.js';
import { CavesGame, type CavesView } from '../../games/caves/rules/game.js';
import type { CavesMove } from '../../games/caves/rules/moves.js';
import { cleverWay } from '../floor/clever-way.js';
import { ALL_CAVES, caveOfPlace, distances, type Grid, NO_WAY, placeOfCave, walks } from '../floor/grid.js';
import { FLOOR_RULES, LAIR_SIGNS } from '../floor/terrain.js';
import { diggingTo, isGateHeld } from '../floor/way.js';
import { FLASK_OIL } from '../model/constants.js';
import { memory } from '../model/lists.js';

const LONGEST_ROUTE = 50;

/** A FloorRoute is an order in which to visit some caves of a floor. Every route ends at the stair. */
export interface FloorRoute {
  /** The route goes to this cave first. */
  readonly next: number;
  /** This has the map character of each lair (X, Y, Z), chest (C) and spring (~) visited, in order. */
  readonly visits: string;
  /** The route burns about this much oil. The oil from flasks picked up on the way is already subtracted. */
  readonly oil: number;
  readonly steps: number;
  /** If the route begins with the floor's trick, these are the trick's moves. */
  readonly trick?: readonly CavesMove[];
}

/** Several decisions on one board need the same routes. */
const remembered = memory<readonly FloorRoute[]>(200);

/** Returns the routes that only dig and fill, and those that first use the trick to reach `prize`. */
export function routesOn(floor: CavesView, prize: Place | undefined): readonly FloorRoute[] {
  return remembered(`${floor.board} ${floor.terrain}`, () => [
    ...plainRoutes(floor),
    ...(prize ? trickRoutes(floor, prize) : []),
  ]);
}

function trickRoutes(floor: CavesView, prize: Place): FloorRoute[] {
  const trick = cleverWay(floor, prize);
  if (!trick) return [];
  const game = CavesGame.from(floor, FLOOR_RULES);
  for (const move of trick) game.play(move);
  return routesOn(game.observe(), undefined).map(({ visits, oil, steps }) => ({
    next: caveOfPlace(prize),
    visits: floor.terrain[prize.row]?.[prize.column] + visits,
    oil: oil + trick.length,
    steps: steps + trick.length,
    trick,
  }));
}

/** Returns the route that burns least oil for each choice of visits, and for each choice of lairs before the spring. */
function plainRoutes(floor: CavesView): FloorRoute[] {
  const grid = [...floor.board.join('').replace('|', isGateHeld(floor) ? '.' : '|')];
  const stops = ALL_CAVES.filter((cave) => 'XYZC~!'.includes(grid[cave] ?? ''));
  const [stair, stepsFrom] = [grid.indexOf('$'), estimatorFor(grid)];
  const best = new Map<string, FloorRoute>();
  const extend = (from: number, taken: readonly number[], steps: number): void => {
    const signs = taken.map((cave) => grid[cave]).join('');
    const ahead = stepsFrom(from, LAIR_SIGNS.filter((sign) => signs.includes(sign)).join(''));
    const whole = steps + (ahead[stair] ?? NO_WAY);
    const visits = signs.replaceAll('!', '');
    const key = keyOf(visits);
    const oil = whole - FLASK_OIL * (signs.length - visits.length);
    if (whole < NO_WAY && oil < (best.get(key)?.oil ?? NO_WAY))
      best.set(key, { next: taken[0] ?? stair, visits, oil, steps: whole });
    for (const stop of stops) {
      const further = steps + (ahead[stop] ?? NO_WAY);
      if (!taken.includes(stop) && further < LONGEST_ROUTE && isNew(taken, stop, further))
        extend(stop, [...taken, stop], further);
    }
  };
  // `isNew` is false if a route with no more steps reached `stop` with the same visits and lairs before the spring.
  const reached = new Map<string, number>();
  const isNew = (taken: readonly number[], stop: number, steps: number): boolean => {
    const spring = taken.findIndex((cave) => grid[cave] === '~');
    const bits = (caves: readonly number[]): number => caves.reduce((set, cave) => set | (1 << stops.indexOf(cave)), 0);
    const beforeSpring = taken.slice(0, Math.max(0, spring)).filter((cave) => LAIR_SIGNS.includes(grid[cave] ?? ''));
    const key = `${bits(taken)} ${bits(beforeSpring)} ${stop}`;
    if (steps >= (reached.get(key) ?? NO_WAY)) return false;
    reached.set(key, steps);
    return true;
  };
  extend(grid.indexOf('A'), [], 0);
  // The estimate repeats a helper's walk for each rock or pit, so ask the solver for the exact steps to the stair.
  const steps = diggingTo(floor, placeOfCave(stair))?.length ?? NO_WAY;
  if (steps < (best.get(keyOf(''))?.oil ?? NO_WAY)) best.set(keyOf(''), { next: stair, visits: '', oil: steps, steps });
  return [...best.values()];
}

/** Returns a key that is equal for routes with the same visits and the same lairs before the healing spring (~). */
function keyOf(visits: string): string {
  const parts = visits.replace('C', '').split('~');
  return `${parts.map((part) => [...part].sort().join(''))} ${visits.includes('C')}`;
}

/** Returns a function that estimates the Adventurer's steps to each cave. `cleared` names the lairs already won. */
function estimatorFor(grid: Grid): (from: number, cleared: string) => number[] {
  const help = (helper: string, obstacle: string): number[] =>
    grid.includes(helper) ? walks(grid, helper, `.!_AMF${obstacle}`) : ALL_CAVES.map(() => NO_WAY);
  const [miner, filler] = [help('M', '#'), help('F', 'O')];
  const costs = grid.map((sign, cave) => {
    if ('=@|'.includes(sign)) return NO_WAY;
    const helper = { '#': miner, O: filler }[sign];
    return helper ? 2 + (helper[cave] ?? NO_WAY) : 'MF'.includes(sign) ? 2 : 1;
  });
  const known = new Map<string, number[]>();
  return (from, cleared) => {
    const isEnd = (cave: number): boolean =>
      `$${LAIR_SIGNS.join('')}`.includes(grid[cave] ?? '') && !cleared.includes(grid[cave] ?? '');
    const steps = known.get(`${from} ${cleared}`) ?? distances(from, (cave) => costs[cave] ?? NO_WAY, isEnd);
    known.set(`${from} ${cleared}`, steps);
    return steps;
  };
}
