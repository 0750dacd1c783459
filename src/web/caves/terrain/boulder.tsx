import type { JSX } from 'preact';

/** Round and pale, unlike rock, and small enough to leave a plate in sight. */
export const boulder: JSX.Element = (
  <>
    <ellipse class="cast-shadow plain" cx="5.3" cy="7.8" rx="3.4" ry="1.1" />
    <path
      fill="#8d95a3"
      d="M4.5 1Q7 .8 8 2.7q.9 1.7.3 3.4Q7.5 8.2 5.1 8.3 2.7 8.3 1.8 6.3 1.1 4.5 2 2.8 2.8 1.3 4.5 1z"
    />
    <path
      class="plain"
      fill="#c4c9d0"
      d="M4.5 1.2Q6.6 1 7.5 2.4q.5 2.2-1.2 3.5Q4.2 7.2 1.9 6 1.3 4.4 2.2 2.9 3 1.4 4.5 1.2z"
    />
    <path class="plain" fill="#f1f1ec" d="M2.6 3.7q.4-1.7 2.2-1.9.5.5-.4.9-1 .5-1.8 1z" />
    <path
      fill="none"
      stroke="#555b68"
      stroke-width=".25"
      d="m8.2 4.5-1.3.3-.6.9.1.7M6.9 4.8l-.6-.6M3.4 5.2h.3M4.3 7.2h.4M5.6 3h.2"
    />
  </>
);
