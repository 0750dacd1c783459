// A line of play is drawn as a few arrows. This file splits the line into legs, and finds the points of each leg's
// arrow, at ten units to a cave.
import { samePlace } from '../../../games/caves/rules/directions.js';
import type { Footstep } from '../../../games/caves/walk.js';

/** More arrows than this would hide a small board. */
const MOST_LEGS = 4;
const MIDDLE = 5;
/** A lane is how far inside its caves an arrow runs. Two legs that share a step get different lanes. */
const LANES = [MIDDLE, 2, 8];

/** A leg is one member's unbroken walk. It ends where the member turns back, which one arrow could not show. */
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

/** Returns the point at a share of the way through a step. The lane moves the point sideways only. */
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

/** Returns arrows for the first few legs, and stops early at a leg that finds no free lane. */
export function arrowsOf(steps: readonly Footstep[]): LegArrow[] {
  const arrows: LegArrow[] = [];
  const taken = new Set<string>();
  for (const leg of legsOf(steps).slice(0, MOST_LEGS)) {
    // The sums are the same for a step and for the step back, so the two never share a lane.
    const stretchesIn = (lane: number): string[] =>
      leg.map(({ from, to }) => `${from.row + to.row} ${from.column + to.column} ${lane}`);
    const lane = LANES.find((each) => !stretchesIn(each).some((stretch) => taken.has(stretch)));
    if (lane === undefined) break;
    for (const stretch of stretchesIn(lane)) taken.add(stretch);
    arrows.push(arrowOf(leg, lane));
  }
  return arrows;
}
