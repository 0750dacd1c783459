import type { Side } from '../../../../games/tunnel/rules/mine-tunnel.js';

/** These are the mine's measurements. A miner is 100 by 150 units. The origin is under the cave, and y runs down. */
export interface MineLayout extends Box {
  /** One unit is this many pixels. */
  readonly scale: number;
  /** If the mine does not fit on screen, this gives the part to show for each side that the queue can be on. */
  readonly views?: Readonly<Record<Side, Box>>;
  /** The tunnel has room for this many miners on each side of the cave's opening. */
  readonly places: number;
  readonly capacity: number;
  /** The next position in the queue is `run` units to the right, and `drop` units lower. */
  readonly run: number;
  readonly drop: number;
  /** A `deep` mine has no sky, and its tunnel continues past the right edge of the picture. */
  readonly deep?: boolean | undefined;
}

interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

type Slope = Pick<MineLayout, 'places' | 'run' | 'drop'>;

export interface MineFrame {
  readonly width: number;
  readonly height: number;
  /** The footer, which shows the goal order, covers this many pixels at the bottom of the scene. */
  readonly covered: number;
}

export const HEADROOM = 195;
export const CAVE_HEIGHT = 200;
/** Miners in the cave stand this far apart. */
export const CAVE_PITCH = 104;
export const SHAFT_WIDTH = 150;

/** These are the slopes to choose from. On a steep slope the miners' heads are not level, so they can stand closer. */
const STEPS = [
  { run: 88, drop: 0 },
  { run: 76, drop: 24 },
  { run: 66, drop: 42 },
  { run: 58, drop: 52 },
  { run: 50, drop: 50 },
  { run: 52, drop: 62 },
] as const;
/** A slope is harder to read, so a steeper slope is chosen only if it makes the miners this many times larger. */
const WORTH_A_SLOPE = 1.05;
/** Below this scale, only the part near the queue is shown, if that makes the miners `WORTH_FOLLOWING` times larger. */
const READABLE = 0.42;
const WORTH_FOLLOWING = 1.2;
const LIFT_END = SHAFT_WIDTH + 40;
const COAL_END = 160;
const UNDER_FLOOR = 44;
const MOST_SKY = 250;

export function floorAt({ places, run, drop }: Slope, x: number): number {
  return Math.max(-places, Math.min(places, x / run)) * drop;
}

/** The roof's slope starts a little further right than the floor's, which leaves room for the miners' heads. */
export function roofAt(slope: Slope, x: number): number {
  return floorAt(slope, x - 50) - HEADROOM;
}

export function caveFloor(slope: Slope): number {
  return roofAt(slope, -55) - 26;
}

/** Returns the middle of the floor of the elevator shaft, at the left end of the tunnel. */
export function liftAt(layout: MineLayout): { x: number; y: number } {
  const spare = -layout.left - layout.places * layout.run - LIFT_END;
  return { x: layout.left + SHAFT_WIDTH / 2 + Math.min(spare / 2, 40), y: -layout.places * layout.drop };
}

/** Returns the point where the floor meets the wall of coal, at the right end of the tunnel. */
export function coalAt(layout: MineLayout): { x: number; y: number } {
  const last = layout.places * layout.run;
  return { x: Math.max(last + 52, layout.right + (layout.deep ? 60 : -210)), y: layout.places * layout.drop };
}

/** Returns the y of the grass at `x`. The grass is flat at the elevator, then slopes, with a hill over the cave. */
export function groundAt(layout: MineLayout, x: number): number {
  if (layout.deep) return layout.top - 100;
  const lift = liftAt(layout);
  const edge = lift.x + 110;
  const beyond = Math.max(0, x - edge);
  const level = Math.min(lift.y - HEADROOM - 48, layout.top + MOST_SKY);
  const plain = level + (beyond * 0.3 * layout.drop) / layout.run - 14 * Math.sin(beyond / 130) ** 2;
  const hill = Math.max(0, plain - caveFloor(layout) + CAVE_HEIGHT + 50);
  const away = x < 0 ? (x + 50) / Math.max(edge + 50, -520) : (x - layout.capacity * CAVE_PITCH + 50) / 900;
  return plain - (hill * (1 + Math.cos(Math.PI * Math.max(0, Math.min(1, away))))) / 2;
}

/** Returns a box around the whole mine, and one for each `Side` around the queue, the cave and the nearer end. */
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

/** Fits the mine to an area. A wide area gets a flat tunnel, a tall one a stair, and a small one half the mine. */
export function layOutMine({ width, height, covered }: MineFrame, places: number, capacity: number): MineLayout {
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
