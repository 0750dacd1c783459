const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PIXELS = 24;

/**
 * A Tap is the time and position of a click. We store these numbers instead of the event. An event refers to the clicked
 * element, so storing it would stop the browser from freeing a screen that has been closed.
 */
type Tap = { time: number; x: number; y: number };

const tapOf = ({ timeStamp, clientX, clientY }: MouseEvent): Tap => ({ time: timeStamp, x: clientX, y: clientY });

const isRepeat = ({ timeStamp, clientX, clientY }: MouseEvent, last: Tap | undefined): boolean =>
  last !== undefined &&
  timeStamp - last.time < DOUBLE_TAP_MS &&
  Math.hypot(clientX - last.x, clientY - last.y) < SAME_SPOT_PIXELS;

/**
 * Ignores the second tap of a double tap if the first tap made a different control appear under the finger. A control
 * that stays, such as an arrow button, accepts both taps, unless it is inside an element marked `data-deliberate`.
 */
export function guardAgainstDoubleTaps(): void {
  let last: (Tap & { label: string }) | undefined;
  // Ignore a second tap on the board. The first tap may have closed a dialog that covered the board.
  const guardStage = (event: PointerEvent): void => {
    if (isRepeat(event, last) && event.target instanceof Element && event.target.closest('.stage'))
      event.stopPropagation();
  };
  const guard = (event: MouseEvent): void => {
    // `detail` counts clicks, so it is 0 when a key pressed the control.
    const control = event.detail > 0 && event.target instanceof Element ? event.target.closest('button, a') : null;
    if (!control) return;
    const label = control.ariaLabel ?? control.textContent ?? '';
    if (isRepeat(event, last) && (label !== last?.label || control.closest('[data-deliberate]'))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { ...tapOf(event), label };
    }
  };
  addEventListener('pointerdown', guardStage, true);
  addEventListener('click', guard, true);
}

/**
 * A tap on a board acts when the finger lifts, and the browser then sends a click to the same spot. By then a dialog or
 * another screen may be there. This guard drops that click, and also the second click of a double tap.
 */
export function guardAgainstBoardClicks(): void {
  let beganOnBoard = false;
  let last: Tap | undefined;
  const note = ({ target }: PointerEvent): void => {
    beganOnBoard = target instanceof Element && target.closest('.stage, button, a')?.matches('.stage') === true;
  };
  const guard = (event: MouseEvent): void => {
    if (event.detail > 0 && (beganOnBoard || isRepeat(event, last))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    last = beganOnBoard ? tapOf(event) : undefined;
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
