import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Place } from '../../../games/caves/rules/directions.js';

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Stroke {
  readonly stage: Element;
  readonly pointerId: number;
  last: Point;
  places: readonly Place[];
}

/** Well under the smallest cave. */
const STEP_PIXELS = 2;

/** The caves along a line on the screen, without any that are scrolled out of view or under a scroll bar. */
function placesAlong(stage: Element, rows: readonly string[], from: Point, to: Point, after?: Place): Place[] {
  const [view, board] = [stage.getBoundingClientRect(), stage.querySelector('.board')?.getBoundingClientRect()];
  if (!board) return [];
  const size = board.height / rows.length;
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP_PIXELS) || 1;
  const places: Place[] = [];
  for (let step = 0; step <= steps; step++) {
    const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
    const [row, column] = [Math.floor((y - board.top) / size), Math.floor((x - board.left) / size)];
    const last = places.at(-1) ?? after;
    if (inView(stage, view, { x, y }) && rows[row]?.[column] && (last?.row !== row || last.column !== column))
      places.push({ row, column });
  }
  return places;
}

function inView({ clientWidth, clientHeight }: Element, { left, top }: DOMRect, { x, y }: Point): boolean {
  return x >= left && y >= top && x < left + clientWidth && y < top + clientHeight;
}

/**
 * Follows one drag over the board. Its caves are only shown until the pointer lifts, so a second finger or a cancelled
 * gesture leaves no paint behind.
 */
export function useStroke(
  rows: readonly string[],
  onDone: (places: readonly Place[]) => void,
): { places: readonly Place[]; onPointerDown(event: PointerEvent): void } {
  const stroke = useRef<Stroke | undefined>(undefined);
  const [places, show] = useState<readonly Place[]>([]);

  const extend = ({ pointerId, clientX: x, clientY: y }: PointerEvent): Stroke | undefined => {
    const now = stroke.current;
    if (now?.pointerId !== pointerId) return undefined;
    const more = placesAlong(now.stage, rows, now.last, { x, y }, now.places.at(-1));
    now.last = { x, y };
    now.places = [...now.places, ...more];
    show(now.places);
    return now;
  };
  const drop = (): void => {
    if (!stroke.current) return;
    stroke.current = undefined;
    show([]);
  };
  const finish = (event: PointerEvent): void => {
    const done = extend(event);
    drop();
    if (done) onDone(done.places);
  };

  // On the window, since a drag may end, and a second finger land, off the board.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', drop, options);
    addEventListener('pointercancel', drop, options);
    addEventListener('pointermove', extend, options);
    addEventListener('pointerup', finish, options);
    return () => listening.abort();
  });

  return {
    places,
    onPointerDown(event) {
      const { currentTarget: stage, pointerId, isPrimary, button } = event;
      const last = { x: event.clientX, y: event.clientY };
      if (!isPrimary || button !== 0 || !(stage instanceof Element)) return;
      if (!inView(stage, stage.getBoundingClientRect(), last)) return;
      stroke.current = { stage, pointerId, last, places: [] };
      extend(event);
    },
  };
}
