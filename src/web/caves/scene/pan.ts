/**
 * Lets two fingers scroll an element while one finger paints on it. Not every browser can do this with CSS alone.
 * Returns a function that stops listening.
 */
export function panWithTwoFingers(view: HTMLElement): () => void {
  const fingers = new Map<number, PointerEvent>();
  // `grip` is the point of the scrolled content that stays midway between the fingers.
  let grip = { x: 0, y: 0 };
  const middle = (axis: 'clientX' | 'clientY'): number =>
    [...fingers.values()].reduce((sum, finger) => sum + finger[axis], 0) / fingers.size;
  const takeGrip = (): void => {
    grip = { x: view.scrollLeft + middle('clientX'), y: view.scrollTop + middle('clientY') };
  };

  const down = (event: PointerEvent): void => {
    if (event.pointerType !== 'touch') return;
    fingers.set(event.pointerId, event);
    takeGrip();
  };
  const move = (event: PointerEvent): void => {
    if (!fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, event);
    if (fingers.size < 2) return;
    view.scrollTo({ left: grip.x - middle('clientX'), top: grip.y - middle('clientY'), behavior: 'instant' });
  };
  const up = (event: PointerEvent): void => {
    if (fingers.delete(event.pointerId) && fingers.size > 0) takeGrip();
  };

  const listening = new AbortController();
  const { signal } = listening;
  view.addEventListener('pointerdown', down, { signal });
  // These listeners are on the window, because a finger may slide off the element while it still touches the screen.
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', up, { signal });
  addEventListener('pointercancel', up, { signal });
  return () => listening.abort();
}
