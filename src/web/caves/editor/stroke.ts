import { useRef, useState } from 'preact/hooks';
import type { Place } from '../../../games/caves/rules/directions.js';
import { useWindowEvent } from '../../ui/hooks.js';
import { addCavesAlong } from '../board/hit-test.js';
import { measureStage } from '../scene/board.js';

const NO_PLACES: readonly Place[] = [];

interface Stroke {
  readonly stage: EventTarget | null;
  readonly last: PointerEvent;
  readonly places: readonly Place[];
}

/**
 * Follows one drag over a board, and returns the caves that the drag has crossed. `onDone` is called only when the
 * pointer is released, so a second finger or a cancelled drag paints nothing.
 */
export function useStroke(
  rows: number,
  onDone: (places: readonly Place[]) => void,
): { places: readonly Place[]; onPointerDown(event: PointerEvent): void } {
  // Several events may come before the next render, so they read the stroke from a ref.
  const stroke = useRef<Stroke | undefined>(undefined);
  const [shown, show] = useState<Stroke>();

  const setStroke = (next?: Stroke): void => {
    stroke.current = next;
    show(next);
  };
  const extend = (event: PointerEvent): void => {
    if (stroke.current?.last.pointerId !== event.pointerId) return;
    const { stage, last, places } = stroke.current;
    setStroke({ stage, last: event, places: addCavesAlong(places, measureStage(stage, rows), last, event) });
  };
  const finish = (event: PointerEvent): void => {
    extend(event);
    if (stroke.current?.last === event) onDone(stroke.current.places);
    setStroke(undefined);
  };

  // The listeners are on the window, because a drag may end outside the board, and a second finger may touch there.
  useWindowEvent('pointerdown', () => setStroke(undefined), { capture: true });
  useWindowEvent('pointercancel', () => setStroke(undefined), { capture: true });
  useWindowEvent('pointermove', extend, { capture: true });
  useWindowEvent('pointerup', finish, { capture: true });

  const onPointerDown = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    stroke.current = { stage: event.currentTarget, last: event, places: [] };
    extend(event);
  };
  return { places: shown?.places ?? NO_PLACES, onPointerDown };
}
