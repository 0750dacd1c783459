import type { JSX } from 'preact';

export const spring: JSX.Element = (
  <>
    <path fill="#8793a6" d="M.7 6v1.3q.6 2 4.3 2t4.3-2V6z" />
    <ellipse fill="#c3ccd8" cx="5" cy="6" rx="4.3" ry="2.3" />
    <ellipse fill="#3fb5e6" cx="5" cy="6" rx="3.3" ry="1.5" />
    <path
      fill="#bfeeff"
      d="M4.4 6.2q.3-3-.6-3.1-.9 0-1.3 1.3Q1.9 1.6 3.7 1.5q1 0 1.3 1.1.3-1.1 1.3-1.1 1.8.1 1.2 2.9-.4-1.3-1.3-1.3-.9.1-.6 3.1z"
    />
    <path fill="#ff6a78" d="M5 9 4.1 8q-.2-.9.9-.5 1.1-.4.9.5z" />
  </>
);
