const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PIXELS = 24;

/**
 * Ignores the second tap of a double tap if the first tap made a different control appear under the finger. A control
 * that stays, such as an arrow button, accepts both taps, unless it is inside an element marked `data-deliberate`.
 */
export function guardAgainstDoubleTaps(): void {
  // The event itself is not kept, because its target would keep a whole closed screen in memory.
  let last: { time: number; x: number; y: number; label: string } | undefined;
  const isRepeat = ({ timeStamp, clientX, clientY }: MouseEvent): boolean =>
    last !== undefined &&
    timeStamp - last.time < DOUBLE_TAP_MS &&
    Math.hypot(clientX - last.x, clientY - last.y) < SAME_SPOT_PIXELS;
  // Ignore a second tap on the board. The first tap may have closed a dialog that covered the board.
  const guardStage = (event: PointerEvent): void => {
    if (isRepeat(event) && event.target instanceof Element && event.target.closest('.stage')) event.stopPropagation();
  };
  const guard = (event: MouseEvent): void => {
    // `detail` counts clicks, so it is 0 when a key pressed the control.
    const control = event.detail > 0 && event.target instanceof Element ? event.target.closest('button, a') : null;
    if (!control) return;
    const label = control.ariaLabel ?? control.textContent ?? '';
    if (isRepeat(event) && (label !== last?.label || control.closest('[data-deliberate]'))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { time: event.timeStamp, x: event.clientX, y: event.clientY, label };
    }
  };
  addEventListener('pointerdown', guardStage, true);
  addEventListener('click', guard, true);
}

/**
 * A tap on a board acts when the finger lifts, and the browser then sends a click to the same spot. By then a dialog or
 * another screen may be there. This guard drops that click, so that it presses nothing.
 */
export function guardAgainstBoardClicks(): void {
  let beganOnBoard = false;
  const note = ({ target }: PointerEvent): void => {
    beganOnBoard = target instanceof Element && target.closest('.stage, button, a')?.matches('.stage') === true;
  };
  const guard = (event: MouseEvent): void => {
    if (beganOnBoard && event.detail > 0) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    beganOnBoard = false;
  };
  addEventListener('pointerdown', note, true);
  addEventListener('click', guard, true);
}

/**
 * While Enter is held down, a browser presses the focused control again and again. That control may be a new one which
 * the player never meant to press. This guard makes one press of Enter or Space act once.
 */
export function guardAgainstHeldKeys(): void {
  const guard = (event: KeyboardEvent): void => {
    if (!event.repeat || !(event.target instanceof Element)) return;
    const presses = event.target.closest('button, a, summary') && (event.key === 'Enter' || event.key === ' ');
    const submits = event.target.closest('input') && event.key === 'Enter';
    if (presses || submits) event.preventDefault();
  };
  addEventListener('keydown', guard, true);
}
