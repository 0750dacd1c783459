import type { JSX } from 'preact';
import { multiples, noise } from './drawing.js';
import type { Layout } from './layout.js';
import { across, groundAt } from './surface.js';

const THICKNESS = 105;

/** Topsoil, and under it beds of rock that dip with the gallery. */
export function Strata({ layout }: { layout: Layout }): JSX.Element {
  const { left, right, top, bottom, run, drop } = layout;
  const dip = (0.3 * drop) / run;
  const filled = (heightAt: (x: number) => number): string =>
    `M${across(layout, heightAt)}V${bottom + 999}H${left - 40}z`;
  return (
    <g stroke="var(--crack)" stroke-width="3">
      <path d={filled((x) => groundAt(layout, x))} fill="var(--stratum-0)" />
      {multiples(THICKNESS, top - right * dip - THICKNESS, bottom - left * dip).map((y, bed) => {
        const wave = (x: number): number => y + x * dip + 22 * Math.sin(x / 210 + y) + 40 * noise(y) + 7 * noise(x, y);
        const d = filled((x) => Math.max(wave(x), groundAt(layout, x) + 52 + 8 * noise(x)));
        return <path key={y} d={d} fill={`var(--stratum-${1 + (bed % 4)})`} />;
      })}
    </g>
  );
}
