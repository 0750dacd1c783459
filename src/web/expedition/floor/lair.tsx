import type { JSX } from 'preact';

/** A den of bones. Its monster is drawn over it. */
export const lair: JSX.Element = (
  <>
    <ellipse fill="var(--red-32)" cx="5" cy="7" rx="4.7" ry="2.6" />
    <ellipse stroke="none" fill="var(--dusk-21)" cx="5" cy="7.1" rx="3.7" ry="1.8" />
    <path fill="var(--stone-97)" d="m.8 8 .3-2 .9 2.3zM9.2 8l-.3-2L8 8.3zM2.6 9.2l.3-1.3.7 1.5z" />
  </>
);
