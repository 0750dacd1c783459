/** The mine's measurements. A figure is 100 wide and 150 tall; the origin is the floor under the cave, and y runs down. */
export interface Layout {
  /** Pixels to a unit. */
  readonly scale: number;
  /** The edges of the frame. */
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** The places on each side of the cave's mouth. */
  readonly places: number;
  readonly capacity: number;
  /** From one place in the queue to the next. */
  readonly run: number;
  readonly drop: number;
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
  { run: 52, drop: 62 },
] as const;
/** A slope is harder to read, so each steeper one must make the figures this much larger. */
const WORTH_A_SLOPE = 1.05;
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
  return { x: Math.max(last + 52, layout.right - 210), y: layout.places * layout.drop };
}

/** Fits the whole mine to a frame: level where it is wide, and down a stair where it is tall. */
export function layOut({ width, height, covered }: Frame, places: number, capacity: number): Layout {
  const open = Math.max(height - covered, 1);
  const fits = STEPS.map((step, steepness) => {
    const slope = { places, ...step };
    const above = Math.max(CAVE_HEIGHT + 30 - caveFloor(slope), places * step.drop + HEADROOM + 170);
    const tall = above + places * step.drop + UNDER_FLOOR;
    const reach = places * step.run;
    const wide = LIFT_END + reach + Math.max(reach + COAL_END, capacity * CAVE_PITCH);
    const scale = Math.min(width / wide, open / tall);
    return { ...step, above, tall, wide, scale, worth: scale / WORTH_A_SLOPE ** steepness };
  });
  const { run, drop, above, tall, wide, scale } = fits.reduce((best, fit) => (fit.worth > best.worth ? fit : best));

  const spareWidth = width / scale - wide;
  const left = -LIFT_END - places * run - spareWidth / 2;
  const top = -above - (open / scale - tall) * 0.65;
  return {
    scale,
    left,
    right: left + width / scale,
    top,
    bottom: top + height / scale,
    places,
    capacity,
    run: run + Math.min(24, spareWidth / 2 / places),
    drop,
  };
}
