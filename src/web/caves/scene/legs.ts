// A planned list of moves is drawn as a few arrows. This file splits the moves into legs (parts of the route), and
// finds the points of each leg's arrow. A cave is ten units wide.
import { samePlace } from '../../../games/caves/rules/directions.js';
import type { Footstep } from '../../../games/caves/walk.js';

/** More arrows than this would hide a small board. */
const MOST_LEGS = 4;
const MIDDLE = 5;
/** A lane is an arrow's distance from the top or left edge of its caves. Arrows along the same step never share one. */
const LANES = [MIDDLE, 2, 8];

/** A leg is one member's part of the route. It ends where the member turns back, which one arrow can't show. */
type Leg = [Footstep, ...Footstep[]];
type Corner = readonly [x: number, y: number];

export interface LegArrow {
  readonly member: string;
  readonly start: Corner;
  readonly turns: readonly Corner[];
  readonly tip: Corner;
  /** The arrowhead points this many degrees clockwise from east. */
  readonly angle: number;
}

function legsOf(steps: readonly Footstep[]): Leg[] {
  const legs: Leg[] = [];
  for (const step of steps) {
    const leg = legs.at(-1);
    const last = leg?.at(-1);
    const goesOn = last?.member === step.member && samePlace(last.to, step.from);
    if (goesOn && leg?.every(({ from }) => !samePlace(from, step.to))) leg.push(step);
    else legs.push([step]);
  }
  return legs;
}

/** Returns the point at the fraction `share` (0 to 1) of a step. `lane` moves the point sideways only. */
function pointAlong({ from, to }: Footstep, lane: number, share: number): Corner {
  const x = 10 * (from.column + share * (to.column - from.column));
  const y = 10 * (from.row + share * (to.row - from.row));
  return from.row === to.row ? [x + MIDDLE, y + lane] : [x + lane, y + MIDDLE];
}

function arrowOf(leg: Leg, lane: number): LegArrow {
  const [first, last = first] = [leg[0], leg.at(-1)];
  const turns = leg.filter((step, index) => index > 0 && step.direction !== leg[index - 1]?.direction);
  return {
    member: first.member,
    start: pointAlong(first, lane, 0.3),
    turns: turns.map(({ from }) => [10 * from.column + lane, 10 * from.row + lane]),
    tip: pointAlong(last, lane, 0.75),
    angle: { E: 0, S: 90, W: 180, N: -90 }[last.direction],
  };
}

/** Returns an arrow for each of the route's first legs. It stops early if an arrow would cover earlier arrows. */
export function arrowsOf(steps: readonly Footstep[]): LegArrow[] {
  const arrows: LegArrow[] = [];
  const taken = new Set<string>();
  for (const leg of legsOf(steps).slice(0, MOST_LEGS)) {
    // A step and its reverse give the same sums, and so the same key. That keeps their arrows in different lanes.
    const stretchesIn = (lane: number): string[] =>
      leg.map(({ from, to }) => `${from.row + to.row} ${from.column + to.column} ${lane}`);
    const lane = LANES.find((each) => !stretchesIn(each).some((stretch) => taken.has(stretch)));
    if (lane === undefined) break;
    for (const stretch of stretchesIn(lane)) taken.add(stretch);
    arrows.push(arrowOf(leg, lane));
  }
  return arrows;
}
