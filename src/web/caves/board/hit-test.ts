// These functions find the caves that lie under points of the screen. They take plain numbers, and need no browser.
import { type Place, samePlace } from '../../../games/caves/rules/directions.js';

export type ScreenPoint = Pick<PointerEvent, 'x' | 'y'>;
type Rectangle = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

export interface BoardOnScreen {
  readonly rows: number;
  readonly board: Rectangle;
  /** A large board scrolls, and only the part inside this rectangle can be seen. */
  readonly view: Rectangle;
}

/** A drag is checked for caves at points this far apart. The distance is much less than the smallest cave. */
const STEP_PIXELS = 2;

function contains(area: Rectangle, { x, y }: ScreenPoint): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

export function caveUnder({ rows, board, view }: BoardOnScreen, point: ScreenPoint): Place | undefined {
  if (!contains(board, point) || !contains(view, point)) return undefined;
  const size = board.height / rows;
  return { row: Math.floor((point.y - board.y) / size), column: Math.floor((point.x - board.x) / size) };
}

/** Adds the caves along a straight line to a list, so that a fast drag skips no cave. */
export function addCavesAlong(
  places: readonly Place[],
  on: BoardOnScreen,
  from: ScreenPoint,
  to: ScreenPoint,
): Place[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.ceil(Math.hypot(across, down) / STEP_PIXELS) || 1;
  const longer = [...places];
  for (let step = 0; step <= steps; step++) {
    const place = caveUnder(on, { x: from.x + (across * step) / steps, y: from.y + (down * step) / steps });
    const last = longer.at(-1);
    if (place && !(last && samePlace(last, place))) longer.push(place);
  }
  return longer;
}
