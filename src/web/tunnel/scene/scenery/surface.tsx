import type { JSX } from 'preact';
import { Limb } from '../../../art/drawing.js';
import { DARK_WOOD, type MinePoint, multiples, noise, through } from './drawing.js';
import { groundAt, liftAt, type MineLayout } from './layout.js';

const BED_THICKNESS = 105;
const CLOUD = 'a16 16 0 0 1 6-31a28 28 0 0 1 52-8a20 20 0 0 1 30 12a14 14 0 0 1 2 27z';

/** Returns path data for a line from the left edge of the mine to the right edge. */
function across({ left, right }: MineLayout, heightAt: (x: number) => number): string {
  return through(multiples(30, left - 40, right + 40).map((x): MinePoint => [x, heightAt(x)]));
}

export function Sky({ layout }: { layout: MineLayout }): JSX.Element {
  const { left, right, top, bottom } = layout;
  const horizon = Math.max(groundAt(layout, left), groundAt(layout, right));
  const stars = multiples(46, left, right).map((x) => `M${x} ${top + noise(x) * (horizon - top)}h.1`);
  const clouds = multiples(430, left + 220, right - 200).map((x) => `M${x - 40} ${top + 60 + 40 * noise(x)}${CLOUD}`);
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
      <path d={clouds.join('')} fill="var(--cloud)" />
      <path d={`M${peaks}V${bottom}H${left - 40}z`} fill="var(--far-hills)" />
    </g>
  );
}

/** Draws the grass, with pines above it and their roots below. */
export function Turf({ layout }: { layout: MineLayout }): JSX.Element {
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
      <Limb d={`M${across(layout, (x) => groundAt(layout, x) + 4)}`} tone="var(--turf)" width={15} />
    </>
  );
}

/** Draws the topsoil and the beds of rock under it, which slope the same way as the tunnel. */
export function Strata({ layout }: { layout: MineLayout }): JSX.Element {
  const { left, right, top, bottom, run, drop } = layout;
  const dip = (0.3 * drop) / run;
  const filled = (heightAt: (x: number) => number): string =>
    `M${across(layout, heightAt)}V${bottom + 999}H${left - 40}z`;
  return (
    <g stroke="var(--crack)" stroke-width="3">
      <path d={filled((x) => groundAt(layout, x))} fill="var(--stratum-0)" />
      {multiples(BED_THICKNESS, top - right * dip - BED_THICKNESS, bottom - left * dip).map((y, bed) => {
        const wave = (x: number): number => y + x * dip + 22 * Math.sin(x / 210 + y) + 40 * noise(y) + 7 * noise(x, y);
        const d = filled((x) => Math.max(wave(x), groundAt(layout, x) + 52 + 8 * noise(x)));
        return <path key={y} d={d} fill={`var(--stratum-${1 + (bed % 4)})`} />;
      })}
    </g>
  );
}
