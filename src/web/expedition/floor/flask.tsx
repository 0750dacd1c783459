import type { JSX } from 'preact';

export const flask: JSX.Element = (
  <>
    <ellipse class="plain" fill="#0004" cx="5.1" cy="8.6" rx="2.8" ry=".7" />
    <circle class="plain" fill="#ffcf5c" opacity=".22" cx="5" cy="6" r="3.9" />
    <path fill="#dff3f5" d="M4.1 2.2h1.8v1.6q1.9.7 1.9 2.6 0 2.3-2.8 2.3T2.2 6.4q0-1.9 1.9-2.6z" />
    <path fill="#f5a623" d="M2.4 5.5q1.3.5 2.6 0t2.6 0q.9 3.2-2.6 3.2T2.4 5.5z" />
    <rect fill="#a9713f" x="3.9" y="1.1" width="2.2" height="1.4" rx=".4" />
    <path class="plain" fill="#fff3c4" d="M5 6q1.1 1.3.7 1.8-.7.6-1.4 0Q3.9 7.3 5 6z" />
  </>
);
