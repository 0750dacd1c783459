import type { JSX } from 'preact';

const BARS = 'M3 1v7.4M5 1v7.4M7 1v7.4M2 4h6M2 6.6h6';

/** A portcullis in an arch. Its sill is open all round, since it can be entered from any side. */
export const gate: JSX.Element = (
  <>
    <rect class="gate-sill plain" x="1" y="1.5" width="8" height="7.9" />
    <path stroke-width=".55" stroke="var(--shade-50)" d="M3 9h0M5 9h0M7 9h0" />
    <g class="gate-bars">
      <path stroke-width="1.15" d={BARS} />
      <path fill="var(--slate-84)" d="m2.35 7.9.65 1.4.65-1.4zm2 0L5 9.3l.65-1.4zm2 0L7 9.3l.65-1.4z" />
      <path stroke="var(--slate-84)" stroke-width=".6" d={BARS} />
    </g>
    <path
      fill="var(--stone-75)"
      d="M.3 9.5V2Q.3.1 2.5 0h5q2.2.1 2.2 2v7.5H8.1V3q0-1.2-1.3-1.2H3.2Q1.9 1.8 1.9 3v6.5z"
    />
    <path fill="none" stroke-width=".2" d="M.3 5.3h1.6M.3 7.5h1.6M8.1 5.3h1.6M8.1 7.5h1.6M3.6 0l.3 1.8M6.4 0l-.3 1.8" />
    <path class="gate-lamps" d="m1.1 1.9.9 1.1-.9 1.1L.2 3zm7.8 0 .9 1.1-.9 1.1L8 3z" />
  </>
);
