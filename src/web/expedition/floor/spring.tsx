import type { JSX } from 'preact';

export const spring: JSX.Element = (
  <>
    <path fill="var(--dusk-68)" d="M.7 6v1.3q.6 2 4.3 2t4.3-2V6z" />
    <ellipse fill="var(--slate-84)" cx="5" cy="6" rx="4.3" ry="2.3" />
    <ellipse fill="var(--blue-73)" cx="5" cy="6" rx="3.3" ry="1.5" />
    <path
      fill="var(--blue-91)"
      d="M4.4 6.2q.3-3-.6-3.1-.9 0-1.3 1.3Q1.9 1.6 3.7 1.5q1 0 1.3 1.1.3-1.1 1.3-1.1 1.8.1 1.2 2.9-.4-1.3-1.3-1.3-.9.1-.6 3.1z"
    />
    <path fill="var(--red-72)" d="M5 9 4.1 8q-.2-.9.9-.5 1.1-.4.9.5z" />
  </>
);
