import type { Side } from '../../../../games/tunnel/rules/mine-tunnel.js';

/** The mine's measurements. A figure is 100 wide and 150 tall; the origin is the floor under the cave, and y runs down. */
export interface Layout extends Box {
  /** Pixels to a unit. */
  readonly scale: number;
  /** What the frame shows, by where the queue is, if the drawing is larger than the frame. */
  readonly views?: Readonly<Record<Side, Box>>;
  /** The places on each side of the cave's mouth. */
  readonly places: number;
  readonly capacity: number;
  /** From one place in the queue to the next. */
  readonly run: number;
  readonly drop: number;
  /** Far underground: there is no sky, and the gallery runs on out of the picture. */
  readonly deep?: boolean | undefined;
}

interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

type Slope = Pick<Layout, 'places' | 'run' | 'drop'>;

export interface Frame {
  readonly width: number;
  readonly height: number;
  /** Pixels at the bottom that something else covers. */
  readonly covered: number;
}

export const HEADROOM = 195;
export const CAVE_HEIGHT = 200;
/** From one place in the cave to the next. */
export const CAVE_PITCH = 104;
export const SHAFT_WIDTH = 150;

/** On a slope heads pass over each other, so the queue can close up. */
const STEPS = [
  { run: 88, drop: 0 },
  { run: 76, drop: 24 },
  { run: 66, drop: 42 },
  { run: 58, drop: 52 },
  { run: 50, drop: 50 },
  { run: 52, drop: 62 },
] as const;
/** A slope is harder to read, so each steeper one must make the figures this much larger. */
const WORTH_A_SLOPE = 1.05;
/** Below this scale the view follows the queue, if that makes the figures enough larger. */
const READABLE = 0.42;
const WORTH_FOLLOWING = 1.2;
const LIFT_END = SHAFT_WIDTH + 40;
const COAL_END = 160;
const UNDER_FLOOR = 44;

export function floorAt({ places, run, drop }: Slope, x: number): number {
  return Math.max(-places, Math.min(places, x / run)) * drop;
}

/** The roof lags behind the floor, so that a slope has room for helmets. */
export function roofAt(slope: Slope, x: number): number {
  return floorAt(slope, x - 50) - HEADROOM;
}

export function caveFloor(slope: Slope): number {
  return roofAt(slope, -55) - 26;
}

/** The middle of the lift's shaft, and its floor. */
export function liftAt(layout: Layout): { x: number; y: number } {
  const spare = -layout.left - layout.places * layout.run - LIFT_END;
  return { x: layout.left + SHAFT_WIDTH / 2 + Math.min(spare / 2, 40), y: -layout.places * layout.drop };
}

/** Where the floor meets the coal face. */
export function coalAt(layout: Layout): { x: number; y: number } {
  const last = layout.places * layout.run;
  return { x: Math.max(last + 52, layout.right + (layout.deep ? 60 : -210)), y: layout.places * layout.drop };
}

/** The whole mine, and what must show of it with the queue in each place: the queue, the cave, and the end that it is at. */
function partsOf(slope: Slope, capacity: number): Record<Side | 'whole', Box> {
  const [reach, fall] = [slope.places * slope.run, slope.places * slope.drop];
  const cave = { left: -105, right: capacity * CAVE_PITCH, top: caveFloor(slope) - CAVE_HEIGHT - 30 };
  const withCave = (left: number, right: number, top: number, floor: number): Box => ({
    left: Math.min(left, cave.left),
    right: Math.max(right, cave.right),
    top: Math.min(top, cave.top),
    bottom: floor + UNDER_FLOOR,
  });
  return {
    whole: withCave(-reach - LIFT_END, reach + COAL_END, -fall - HEADROOM - 170, fall),
    left: withCave(-reach - LIFT_END, 0, -fall - HEADROOM, 0),
    middle: withCave(-reach / 2 - 50, reach / 2 + 50, -fall / 2 - HEADROOM, fall / 2),
    right: withCave(0, reach + COAL_END, 0, fall),
  };
}

/** Fits the mine to a frame: level where it is wide, down a stair where it is tall, and half at a time where it is small. */
export function layOut({ width, height, covered }: Frame, places: number, capacity: number): Layout {
  const open = Math.max(height - covered, 1);
  const bestFit = (...shown: (Side | 'whole')[]) =>
    STEPS.map((step, steepness) => {
      const parts = partsOf({ places, ...step }, capacity);
      const boxes = shown.map((name) => parts[name]);
      const scale = Math.min(
        ...boxes.flatMap((box) => [width / (box.right - box.left), open / (box.bottom - box.top)]),
      );
      return { ...step, parts, scale, worth: scale / WORTH_A_SLOPE ** steepness };
    }).reduce((best, fit) => (fit.worth > best.worth ? fit : best));
  const [far, near] = [bestFit('whole'), bestFit('left', 'middle', 'right')];
  const follows = far.scale < READABLE && near.scale > far.scale * WORTH_FOLLOWING;
  const { run, drop, parts, scale } = follows ? near : far;

  const { whole } = parts;
  const [wide, tall] = [width / scale, height / scale];
  const spareWidth = Math.max(0, wide - whole.right + whole.left);
  const spareHeight = Math.max(0, open / scale - whole.bottom + whole.top);
  const edges = {
    left: whole.left - spareWidth / 2,
    right: whole.right + spareWidth / 2,
    top: whole.top - spareHeight * 0.65,
    bottom: whole.bottom + spareHeight * 0.35 + (height - open) / scale,
  };
  const viewOf = (part: Box): Box => {
    const left = Math.max(edges.left, Math.min((part.left + part.right - wide) / 2, edges.right - wide));
    const top = Math.max(edges.top, Math.min((part.top + part.bottom - open / scale) / 2, edges.bottom - tall));
    return { left, right: left + wide, top, bottom: top + tall };
  };
  return {
    ...edges,
    ...(follows && { views: { left: viewOf(parts.left), middle: viewOf(parts.middle), right: viewOf(parts.right) } }),
    scale,
    places,
    capacity,
    run: run + Math.min(24, spareWidth / 2 / places),
    drop,
  };
}
