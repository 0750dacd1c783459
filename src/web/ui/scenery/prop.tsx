import './scenery.css';
import type { ComponentChildren, JSX } from 'preact';

export interface Placed {
  x: number;
  y: number;
  size?: number;
}

/** Puts a drawing's origin at a point of an SVG of class `scenery`. */
export function Prop({ x, y, size = 1, children }: Placed & { children: ComponentChildren }): JSX.Element {
  return <g transform={`translate(${x} ${y}) scale(${size})`}>{children}</g>;
}

/** Light in rings, which needs neither a gradient nor a blur. */
export function Glow({ radius, colour = 'var(--gold-82)' }: { radius: number; colour?: string }): JSX.Element {
  return (
    <g fill={colour} opacity=".5">
      {[1, 0.78, 0.58, 0.4].map((share) => (
        <circle key={share} r={radius * share} fill-opacity={0.4 - share * 0.29} />
      ))}
    </g>
  );
}
