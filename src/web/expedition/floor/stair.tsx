import type { JSX } from 'preact';

const STEPS = ['var(--stone-82)', 'var(--sand-69)', 'var(--stone-56)', 'var(--stone-36)'];

/** It goes down, away from the viewer, under an arch. */
export const stair: JSX.Element = (
  <>
    <path fill="var(--slate-75)" d="M.5 9.5V4a4.5 3.7 0 0 1 9 0v5.5z" />
    <path fill="var(--slate-15)" d="M1.9 9.5V4.2a3.1 2.5 0 0 1 6.2 0v5.3z" />
    {STEPS.map((fill, step) => (
      <rect key={fill} fill={fill} x={1.9 + 0.4 * step} y={8.3 - 1.15 * step} width={6.2 - 0.8 * step} height="1.2" />
    ))}
    <path fill="var(--gold-90)" d="M4.3 1.5h1.4V3h1L5 4.7 3.3 3h1z" />
  </>
);
