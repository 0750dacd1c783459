import type { JSX } from 'preact';

const STEPS = ['#d9c9a8', '#a8987c', '#746852', '#453d33'];

/** It goes down, away from the viewer, under an arch. */
export const stair: JSX.Element = (
  <>
    <path fill="#9aa4b5" d="M.5 9.5V4a4.5 3.7 0 0 1 9 0v5.5z" />
    <path fill="#0b0a0f" d="M1.9 9.5V4.2a3.1 2.5 0 0 1 6.2 0v5.3z" />
    {STEPS.map((fill, step) => (
      <rect key={fill} fill={fill} x={1.9 + 0.4 * step} y={8.3 - 1.15 * step} width={6.2 - 0.8 * step} height="1.2" />
    ))}
    <path fill="#ffcf5c" d="M4.3 1.5h1.4V3h1L5 4.7 3.3 3h1z" />
  </>
);
