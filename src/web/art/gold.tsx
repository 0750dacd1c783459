import type { JSX } from 'preact';
import { inked, type Placed, Prop } from './drawing.js';

/** Draws a heap of coins. */
export function Gold(at: Placed): JSX.Element {
  return (
    <Prop {...at}>
      <path d="M-32 0q2-9 11-10 3-10 12-10 8-10 17 0 9 1 12 10 10 1 12 10z" fill="var(--gold-90)" class={inked} />
      <path d="M4-1q9-6 5-17 7 2 10 9 9 1 11 8z" fill="var(--gold-71)" />
      <path
        d="M-20-5q3 2 6 0M-10-12q3 2 6 0M-5-5q3 2 6 0M12-5q3 2 6 0"
        fill="none"
        stroke="var(--brown-60)"
        stroke-width="1.5"
      />
      <path d="M-13-32l1.5 4.5 4.5 1.5-4.5 1.5-1.5 4.5-1.5-4.5-4.5-1.5 4.5-1.5z" fill="var(--stone-97)" />
    </Prop>
  );
}
