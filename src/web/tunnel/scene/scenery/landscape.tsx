import type { JSX } from 'preact';
import { GOLD, Limb, noise } from '../../../art/drawing.js';
import { Crystals } from '../../../art/props.js';
import { DARK_WOOD, type MinePoint, multiples, through } from './drawing.js';
import { CAVE_HEIGHT, CAVE_PITCH, caveFloor, floorAt, groundAt, liftAt, type MineLayout, roofAt } from './layout.js';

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

/** Draws the soil and the layers of rock under it, which slope the same way as the tunnel. */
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

const CELL = 125;

const PEBBLES = 'M-30 6l6-18 22-5 14 12-4 16-26 3zM20 14l8-8 12 4-2 11-13 1z';
const STONES = <path d={PEBBLES} fill="var(--pebble)" stroke="var(--crack)" stroke-width="3" />;
const CRACK = <path d="M-38-6l20 6 14-8 18 12 22-2M-4-8l3-14M14 4l-5 14" stroke="var(--crack)" stroke-width="3" />;
const AMMONITE = (
  <g stroke="var(--crack)" stroke-width="3">
    <path d="M30 8a30 28 0 1 0-24 20l24-4z" fill="var(--fossil)" />
    <path d="M30 8l-16 2a16 15 0 1 0-14 6a8 8 0 1 0-3-14M-28-6l11 3M-17-22l7 10M3-27l-1 11M21-18l-9 8M-24 16l10-6M-8 27l3-11" />
  </g>
);
const NUGGETS = (
  <g stroke-width="3">
    <path d="M-24 2l5-14 15-3 8 11-6 13-14 2zM10 12l7-9 11 3v11l-11 3zM10-16l6-7 8 4-3 9z" fill={GOLD} />
    <path d="M-16-6l8-3" stroke="var(--stone-97)" />
  </g>
);
const FISH = (
  <g stroke="var(--fossil)">
    <path d="M18-13q22 4 24 13-2 9-24 13zM-30 0l-12-11v22z" fill="var(--fossil)" />
    <path d="M-30 0h48M6-14q6 14 0 28M-6-12q6 12 0 24M-18-8q4 8 0 16" />
    <path d="M28-3h.1" stroke="var(--brown-43)" stroke-width="5" />
  </g>
);
const TEAL = <Crystals colour="var(--teal-81)" size={1.2} />;
const PINK = <Crystals colour="var(--pink-76)" size={1.2} />;

/** These decorations are drawn in the rock. Most are plain stones and cracks, so as not to distract the player. */
const FINDS = [STONES, TEAL, CRACK, STONES, AMMONITE, CRACK, NUGGETS, STONES, CRACK, PINK, STONES, FISH, CRACK];

function inSolidRock(layout: MineLayout, x: number, y: number): boolean {
  const cave = caveFloor(layout);
  const lift = liftAt(layout);
  const inGallery = y > roofAt(layout, x - 40) - 40 && y < floorAt(layout, x + 40) + 75;
  const inCave = x > -135 && x < layout.capacity * CAVE_PITCH + 40 && y > cave - CAVE_HEIGHT - 40 && y < cave + 70;
  const inShaft = x < lift.x + 120 && y < lift.y;
  return y > groundAt(layout, x) + 90 && !inGallery && !inCave && !inShaft;
}

/** Scatters stones, crystals and fossils through the solid rock, with at most one in each cell of a grid. */
export function Finds({ layout }: { layout: MineLayout }): JSX.Element {
  const { left, right, top, bottom } = layout;
  const spots = multiples(CELL, top, bottom + 30)
    .flatMap((y) =>
      multiples(CELL, left, right).map((x) => [x + 80 * noise(x, y) - 40, y + 70 * noise(y, x) - 35] as const),
    )
    .filter(([x, y]) => inSolidRock(layout, x, y) && noise(x, y) > 0.2);
  return (
    <>
      {spots.map(([x, y], index) => (
        <g key={index} transform={`translate(${x} ${y}) rotate(${50 * noise(x) - 25}) scale(${0.7 + 0.35 * noise(y)})`}>
          {FINDS[index % FINDS.length]}
        </g>
      ))}
    </>
  );
}
