import type { JSX } from 'preact';
import { Bars, DARK_WOOD, multiples, noise, type Point, through } from './drawing.js';
import { CAVE_HEIGHT, CAVE_PITCH, caveFloor, HEADROOM, type Layout, liftAt } from './layout.js';

const MOST_SKY = 250;

/** The ground's height: level at the pithead, falling away with the gallery, and heaped over the cave. */
export function groundAt(layout: Layout, x: number): number {
  if (layout.deep) return layout.top - 100;
  const lift = liftAt(layout);
  const edge = lift.x + 110;
  const beyond = Math.max(0, x - edge);
  const level = Math.min(lift.y - HEADROOM - 48, layout.top + MOST_SKY);
  const plain = level + (beyond * 0.3 * layout.drop) / layout.run - 14 * Math.sin(beyond / 130) ** 2;
  const hill = Math.max(0, plain - caveFloor(layout) + CAVE_HEIGHT + 50);
  const away = x < 0 ? (x + 50) / Math.max(edge + 50, -520) : (x - layout.capacity * CAVE_PITCH + 50) / 900;
  return plain - (hill * (1 + Math.cos(Math.PI * Math.max(0, Math.min(1, away))))) / 2;
}

/** A line from one side of the frame to the other. */
export function across({ left, right }: Layout, heightAt: (x: number) => number): string {
  return through(multiples(30, left - 40, right + 40).map((x): Point => [x, heightAt(x)]));
}

export function Sky({ layout }: { layout: Layout }): JSX.Element {
  const { left, right, top, bottom } = layout;
  const horizon = Math.max(groundAt(layout, left), groundAt(layout, right));
  const stars = multiples(46, left, right).map((x) => `M${x} ${top + noise(x) * (horizon - top)}h.1`);
  const peaks = across(
    layout,
    (x) => horizon - 50 - (horizon - top) * 0.3 * Math.abs(((Math.abs(x) / 190) % 2) - 1) - 16 * noise(x),
  );
  return (
    <g stroke="none">
      <linearGradient id="mine-sky" x2="0" y2="1">
        <stop stop-color="var(--sky-high)" />
        <stop offset="1" stop-color="var(--sky-low)" />
      </linearGradient>
      <rect x={left} y={top} width={right - left} height={horizon - top + 40} fill="url(#mine-sky)" />
      <path d={stars.join('')} stroke="var(--starlight)" />
      <g fill="var(--sun)" transform={`translate(${right - 110} ${top + 56})`}>
        <circle r="50" opacity=".18" />
        <circle r="32" />
      </g>
      {multiples(430, left + 220, right - 200).map((x) => (
        <path
          key={x}
          d={`M${x - 40} ${top + 60 + 40 * noise(x)}a16 16 0 0 1 6-31a28 28 0 0 1 52-8a20 20 0 0 1 30 12a14 14 0 0 1 2 27z`}
          fill="var(--cloud)"
        />
      ))}
      <path d={`M${peaks}V${bottom}H${left - 40}z`} fill="var(--far-hills)" />
    </g>
  );
}

/** Grass, with pines above it and their roots below. */
export function Turf({ layout }: { layout: Layout }): JSX.Element {
  const pines = multiples(78, liftAt(layout).x + 190, layout.right).filter(
    (x) => noise(x, 3) > 0.42 && groundAt(layout, x) - 110 > layout.top,
  );
  return (
    <>
      {pines.map((x) => (
        <g key={x} transform={`translate(${x} ${groundAt(layout, x)}) scale(${0.65 + 0.45 * noise(x, 5)})`}>
          <path d="M0 0q4 22-6 36t-2 24M0 12q16 8 20 30M0 10q-18 4-26 20" stroke={DARK_WOOD} stroke-width="5" />
          <path d="M-7 6v-30h14v30z" fill={DARK_WOOD} />
          <path d="M0-122l24 38-11-1 21 33-12-1 20 33q-42 10-84 0l20-33-12 1 21-33-11 1z" fill="var(--pine)" />
          <path d="M1-116l19 29-11-1 21 33-12-1 20 34q-16 4-30 4z" fill="var(--shade-15)" stroke="none" />
        </g>
      ))}
      <Bars d={`M${across(layout, (x) => groundAt(layout, x) + 4)}`} colour="var(--turf)" width={15} />
    </>
  );
}
