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
