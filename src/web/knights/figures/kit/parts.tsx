import './figures.css';
import type { ComponentChildren, JSX } from 'preact';
import { GOLD, Line, oval, Patch, Points } from '../../../art/drawing.js';

export const MAW = 'var(--red-32)';
/** The figure's main colour, for its far side and for its belly. */
export const FAR = 'color-mix(in srgb, var(--hide) 62%, var(--purple-24))';
export const PALE = 'color-mix(in srgb, var(--hide) 45%, var(--stone-97))';

interface Spot {
  x: number;
  y: number;
}

/** Open eyes, which give way to `shut` once their owner has fallen. */
export function Eyes({ shut, children }: { shut?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <g class="eyes-open">{children}</g>
      <g class="eyes-shut">{shut}</g>
    </>
  );
}

/** An eye under a scowl, which slopes down to the right, or to the left if `far`. */
export function Glare({ x, y, size = 1, far, tone = GOLD }: Spot & GlareProps): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${far ? -size : size} ${size})`}>
      <Eyes shut={<Line d="M-3-3L4 4M4-3L-3 4" width={2.2} />}>
        <Points d="M-4-3L5 1Q3 5-1 4T-4-3Z" tone={tone} />
        <Patch d={oval(far ? -0.5 : 1, 1, 1.2, 2.2)} />
        <Line d="M-6-5L6 0" width={2.4} />
      </Eyes>
    </g>
  );
}

interface GlareProps {
  size?: number;
  far?: boolean;
  tone?: string;
}

/** The part that strikes. Turning it clockwise swings it about the joint at `x`, `y`. */
export function Strike({ x, y, children }: Spot & { children: ComponentChildren }): JSX.Element {
  return (
    <g class="strike" style={{ transformOrigin: `${x}px ${y}px` }}>
      {children}
    </g>
  );
}
