import type { JSX } from 'preact';

/** Draws a flame, which is orange if `lit` and grey if not. It shows whether the player has a streak of daily wins. */
export function Flame({ lit }: { lit: boolean }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d="M11 1.5c1 5 9 7 9 14a8 7.2 0 0 1-16 0c0-3 1.5-5 3-6.5l2 2.5c2-3 1-6 2-10z"
        fill={lit ? 'var(--orange-75)' : 'var(--stone-63)'}
        stroke="var(--ink)"
        stroke-width="1.5"
        stroke-linejoin="round"
      />
      {lit && <path d="M12 12c6 5 4 9 0 9s-5-4 0-9" fill="var(--gold-90)" />}
    </svg>
  );
}
