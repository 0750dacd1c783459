import { useRef } from 'preact/hooks';

export type Arrow = 'up' | 'down' | 'left' | 'right';

const SWIPE_PIXELS = 24;
const ARROWS: readonly Arrow[] = ['up', 'down', 'left', 'right'];

export function arrowOf(key: string): Arrow | undefined {
  return ARROWS.find((arrow) => key === `arrow${arrow}`);
}

type Gestures = Record<'onPointerDown' | 'onPointerUp', (event: PointerEvent) => void>;

/** Returns pointer handlers that call `onSwipe` for a swipe and `onTap` for a tap, by finger, pen or mouse. */
export function useGestures(onSwipe: (arrow: Arrow) => void, onTap: (event: PointerEvent) => void): Gestures {
  const start = useRef<PointerEvent | undefined>(undefined);
  return {
    onPointerDown(event) {
      // A second finger means a pinch, which is neither a swipe nor a tap.
      start.current = event.isPrimary && event.button === 0 ? event : undefined;
    },
    onPointerUp(event) {
      const from = start.current;
      start.current = undefined;
      if (!from) return;
      const [across, down] = [event.clientX - from.clientX, event.clientY - from.clientY];
      if (Math.hypot(across, down) < SWIPE_PIXELS) onTap(event);
      else if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? 'right' : 'left');
      else onSwipe(down > 0 ? 'down' : 'up');
    },
  };
}
