import type { JSX } from 'preact';
import { DARK_STEEL, GOLD } from './drawing.js';

/** The gradient that every glow shares. */
export function LanternLight(): JSX.Element {
  return (
    <radialGradient id="mine-light">
      <stop stop-color="var(--gold-90)" stop-opacity=".75" />
      <stop offset=".4" stop-color="var(--gold-81)" stop-opacity=".3" />
      <stop offset="1" stop-color="var(--gold-81)" stop-opacity="0" />
    </radialGradient>
  );
}

export function Glow({ x, y, radius }: { x: number; y: number; radius: number }): JSX.Element {
  return <circle cx={x} cy={y} r={radius} fill="url(#mine-light)" stroke="none" />;
}

/** A lantern that hangs from a point. */
export function Lantern({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`} stroke-width="3">
      <Glow x={0} y={40} radius={150} />
      <path d="M0 0v12" />
      <path d="M-9 19h18q7 12 0 24h-18q-7-12 0-24z" fill={GOLD} />
      <path d="M0 23q8 11 0 16q-8-5 0-16" fill="var(--stone-97)" stroke="none" />
      <path d="M-12 20l6-9h12l6 9zM-11 42h22v6h-22z" fill={DARK_STEEL} />
    </g>
  );
}
