import type { JSX } from 'preact';
import { Crystals } from './crystals.js';
import { Bars, Layer, multiples, noise, type Point, through, WOOD } from './drawing.js';
import { Glow } from './lantern.js';
import { CAVE_HEIGHT, CAVE_PITCH, caveFloor, type Layout, roofAt } from './layout.js';

const placesOf = ({ capacity }: Layout): number[] => multiples(CAVE_PITCH, 0, (capacity - 1) * CAVE_PITCH);

/** A grotto over the tunnel, up a ladder, with a board to stand on for each that it holds. */
export function SideCave({ layout }: { layout: Layout }): JSX.Element {
  const floor = caveFloor(layout);
  const places = placesOf(layout);
  const last = places.at(-1) ?? 0;
  const roof = floor - CAVE_HEIGHT;
  const vault = multiples(26, -30, last + 30).map((x): Point => [x, roof + 12 * noise(x, 4)]);
  const chamber = `M-44 ${floor + 10}L-88 ${floor}l-12-44 10-34-2-34 24-48L${through(vault)}L${last + 70} ${roof + 30}l22 44-2 40 14 42-10 50H46`;
  const outline = `M-44 ${roofAt(layout, -44) - 6}L${chamber.slice(1)}V${roofAt(layout, 46) - 6}`;
  const drips = [-38, ...places.map((x) => (x === last ? x + 42 : x + 52))].map(
    (x) => `M${x - 15} ${roof + 10}l11 ${32 + 14 * noise(x)} 9-30 6 14L${x + 17} ${roof + 12}`,
  );
  const rungs = multiples(28, floor + 20, -14).map((y) => `M-20 ${y}h40`);
  return (
    <>
      <linearGradient id="mine-cave" gradientUnits="userSpaceOnUse" x2="0" y1={floor} y2={roofAt(layout, -44)}>
        <stop stop-color="var(--cave-wall)" />
        <stop offset="1" stop-color="var(--wall)" />
      </linearGradient>
      <path d={chamber} stroke="var(--rim)" stroke-width="22" stroke-linecap="butt" />
      <path d={outline} fill="url(#mine-cave)" />
      {places.map((x) => (
        <g key={x}>
          <path
            d={`M${x - 46} ${floor}v-112a46 52 0 0 1 92 0v112z`}
            fill="color-mix(in srgb, var(--teal-86) 15%, transparent)"
            stroke="var(--shade-20)"
          />
          <Glow x={x} y={floor - 80} radius={75} />
        </g>
      ))}
      <path d={drips.join('')} fill="var(--rim)" stroke-width="3" />
      <g transform={`translate(-72 ${floor - 2}) scale(.72)`}>
        <Crystals colour="var(--teal-81)" />
      </g>
      <g transform={`translate(${last + 74} ${floor - 2}) scale(.85)`}>
        <Crystals colour="var(--teal-81)" />
      </g>
      <Bars d={`M-21 -2V${floor + 8}M21 0V${floor + 8}${rungs.join('')}`} colour="var(--sand-72)" width={6} />
      <Bars d={places.map((x) => `M${x - 38} ${floor + 7}h76`).join('')} colour={WOOD} width={11} />
    </>
  );
}

/** A dashed figure on each free board. The layer is also the cave's target for a tap. */
export function Vacancies({ layout, taken }: { layout: Layout; taken: number }): JSX.Element {
  const floor = caveFloor(layout);
  return (
    <Layer
      class="side-cave"
      x={-95}
      y={floor - CAVE_HEIGHT}
      width={layout.capacity * CAVE_PITCH + 86}
      height={CAVE_HEIGHT + 40}
    >
      {placesOf(layout)
        .slice(taken)
        .map((x) => (
          <path
            key={x}
            class="vacancy"
            d={`M${x - 22} ${floor - 6}v-26h-10q-2-30 16-38a31 31 0 1 1 32 0q18 8 16 38h-10v26z`}
            fill="var(--sheen-10)"
            stroke="var(--stone-97)"
            stroke-dasharray="7 10"
          />
        ))}
    </Layer>
  );
}
