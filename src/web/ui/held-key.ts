/**
 * A browser presses the focused control again at every repeat of a held Enter, even one that has only just taken the
 * place of the control that was meant. So one press of Enter or Space acts once.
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
