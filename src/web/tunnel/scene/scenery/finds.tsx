import type { JSX } from 'preact';
import { Crystals } from '../../../art/crystals.js';
import { GOLD } from '../../../art/drawing.js';
import { multiples, noise } from './drawing.js';
import { CAVE_HEIGHT, CAVE_PITCH, caveFloor, floorAt, groundAt, liftAt, type MineLayout, roofAt } from './layout.js';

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

/** Most finds are plain stones and cracks, so that the rock does not draw the eye away from the queue. */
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
