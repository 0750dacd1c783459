import type { ComponentChildren, JSX } from 'preact';

/** The one outline that everything is drawn with. */
export const OUTLINE = {
  fill: 'none',
  stroke: 'var(--ink)',
  'stroke-width': 4,
  'stroke-linejoin': 'round',
  'stroke-linecap': 'round',
} as const;

export const WOOD = 'var(--brown-60)';
export const DARK_WOOD = 'var(--brown-43)';
export const STEEL = 'var(--slate-84)';
export const DARK_STEEL = 'var(--dusk-68)';
export const GOLD = 'var(--gold-90)';

export type Point = readonly [x: number, y: number];

/** A number from 0 to 1 that looks random, and is the same on every drawing. */
export function noise(a: number, b = 0): number {
  return Math.abs(Math.sin(a * 12.99 + b * 78.23 + 1) * 43758.5) % 1;
}

/** The multiples of `step` from one number to another. */
export function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Path data through the points, to follow an M or an L. */
export function through(points: readonly Point[]): string {
  return points.map(([x, y]) => `${Math.round(x)} ${Math.round(y)}`).join('L');
}

interface LayerProps {
  /** Its top left corner, in the mine. */
  x: number;
  y: number;
  width: number;
  height: number;
  class?: string;
  children: ComponentChildren;
}

/** A drawing in the mine's coordinates. What moves has a layer of its own, so that the rest is not painted again. */
export function Layer({ x, y, width, height, class: extra = '', children }: LayerProps): JSX.Element {
  return (
    <div class={`mine-layer ${extra}`} style={{ '--x': x, '--y': y, '--width': width, '--height': height }}>
      <svg viewBox={`${x} ${y} ${width} ${height}`} {...OUTLINE} aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}

/** Beams or bars along a path, outlined. */
export function Bars({ d, colour, width }: { d: string; colour: string; width: number }): JSX.Element {
  return (
    <g fill="none">
      <path d={d} stroke-width={width + 7} />
      <path d={d} stroke={colour} stroke-width={width} />
    </g>
  );
}
