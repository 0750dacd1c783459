import type { JSX } from 'preact';
import { Whirlpool } from './whirlpool.js';

/** A teleport tamed in a stone well, between a pair of crystals that stay in sight beside whoever stands on it. */
export const twin: JSX.Element = (
  <>
    <path fill="var(--stone-56)" d="M.4 5.4v.7a4.6 3.7 0 0 0 9.2 0v-.7z" />
    <ellipse fill="var(--stone-82)" cx="5" cy="5.3" rx="4.6" ry="3.7" />
    <path stroke-width=".2" d="M5 1.6v8.2M.4 5.3h9.2M2 8.9v-.8l5.9-5.6M8 8.9v-.8L2.1 2.5" fill="none" />
    <g transform="translate(5 5.3) scale(.86 .68)">
      <Whirlpool
        depths={['var(--teal-73)', 'var(--teal-57)', 'var(--blue-44)', 'var(--slate-22)']}
        foam={['var(--slate-95)', 'var(--teal-89)']}
      />
    </g>
    {[1.2, 8.8].map((x) => (
      <g key={x} transform={`translate(${x})`}>
        <path fill="var(--teal-73)" d="M0 .2.95 1.5.6 3.9H-.6l-.35-2.4z" />
        <path class="plain" fill="var(--slate-95)" d="M0 .55v3.15h-.45l-.3-2.15z" />
        <rect fill="var(--stone-82)" x="-.9" y="3.6" width="1.8" height=".9" rx=".3" />
      </g>
    ))}
  </>
);
