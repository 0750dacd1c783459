import type { JSX } from 'preact';

const OUTLINE = 'M4 .9 6.2 1l1.7 1.3.8 2-.3 2.1L7 8l-2.2.5-2.1-.8L1.4 6l-.1-2.2 1-1.9z';

/** A boulder is round, grey and mossy, so that nobody takes it for rock. It leaves the edges of a plate in sight. */
export const boulder: JSX.Element = (
  <>
    <ellipse fill="var(--cave-shadow)" stroke="none" cx="5.3" cy="8" rx="3.7" ry="1.1" />
    <g stroke="none">
      <path fill="var(--dusk-48)" d={OUTLINE} />
      <path fill="var(--stone-63)" d="M4 .9 6.2 1l1.7 1.3-.1 2.6-1.6 1.9-2.7.3L1.4 6l-.1-2.2 1-1.9z" />
      <path fill="var(--stone-75)" d="m2.3 1.9 3.3-.1.8 1.9-1.5 1.7-2.5-.3-1.1-1.3z" />
      <path fill="var(--stone-56)" d="m6.4 3.7 1.4 1.2-1.6 1.9-1.3-1.4z" />
      <path fill="var(--green-59)" d="M4 .9 6.2 1l1.7 1.3q-.1 1-.9.6-.5-.5-.9-.1-.7.6-1.2-.3-.4-.4-1-.1-.9.2-.8-1z" />
      <path fill="var(--green-74)" d="M4 1.1h2l.7.6q-.9.5-1.5.1-.9-.1-1.7.1z" />
    </g>
    <path
      fill="none"
      stroke="var(--grey-32)"
      stroke-width=".22"
      d="m4.8 8.4-.4-1.2.6-.8-.2-.9M4.4 7.2l-.9-.4M8.6 4.6l-.9.4-.5-.4M2.8 3.9h.2M3.7 4.5h.1M2.4 5.8h.1"
    />
    <path fill="none" stroke-width=".36" d={OUTLINE} />
  </>
);
