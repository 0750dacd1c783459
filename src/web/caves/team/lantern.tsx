import type { JSX } from 'preact';

/** It hangs by its ring from the point given. */
export function Lantern({ x, y, scale = 1 }: { x: number; y: number; scale?: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`} stroke-width="2.4">
      <circle class="plain" cy="13" r="15" fill="var(--gold-90)" opacity=".3" />
      <path fill="var(--gold-90)" d="M-5.5 7h11q3.5 6 0 12h-11q-3.5-6 0-12z" />
      <path class="plain" fill="var(--stone-97)" d="M0 8.5q5.5 8 0 9-5.5-1 0-9z" />
      <path fill="var(--brown-60)" d="M-6 7q1-5 6-5t6 5zM-6 19H6v3H-6z" />
    </g>
  );
}
