import type { JSX } from 'preact';
import { Limb, noise, STEEL, WOOD } from '../../../art/drawing.js';
import { PitProp } from '../../../art/mine.js';
import { Crystals, Lantern } from '../../../art/props.js';
import { Layer, MineLight, type MinePoint, multiples, through } from './drawing.js';
import { CAVE_HEIGHT, CAVE_PITCH, caveFloor, coalAt, floorAt, liftAt, type MineLayout, roofAt } from './layout.js';

/** Returns the corners of the floor, from left to right. A sloping floor has one step for each miner's spot. */
function floorLine(layout: MineLayout): MinePoint[] {
  const { places, run, drop, right } = layout;
  const lift = liftAt(layout);
  const stair = multiples(1, -places, places - 1).flatMap((place): MinePoint[] => [
    [(place + 0.5) * run, place * drop],
    [(place + 0.5) * run, (place + 1) * drop],
  ]);
  return [[lift.x, lift.y], ...stair, [right + 20, places * drop]];
}

function placeProp(layout: MineLayout, x: number): JSX.Element {
  const floor = floorAt(layout, Math.round(x / layout.run) * layout.run);
  const tilt = (roofAt(layout, x + 38) - roofAt(layout, x - 38)) / 2;
  return <PitProp key={x} x={x} floor={floor} roof={roofAt(layout, x) + 4} tilt={tilt} />;
}

/** Draws the tunnel itself, with its back wall, its wooden supports and its lanterns. */
export function Gallery({ layout }: { layout: MineLayout }): JSX.Element {
  const [from, to] = [liftAt(layout).x, coalAt(layout).x];
  const roof = multiples(36, from, layout.right + 40).map((x): MinePoint => [x, roofAt(layout, x) - 14 * noise(x)]);
  const outline = `M${through([...roof, ...floorLine(layout).reverse()])}z`;
  const bay = layout.run * (layout.drop > 0 ? 4 : 2.5);
  const props = multiples(bay, from + 100 + bay / 2, to + bay / 2 - 20).map((x) => x - bay / 2);
  const lanterns = multiples(bay, from + 110, to - 20).filter((x) => x !== 0);
  const marks = multiples(47, from, to).map(
    (x) => `M${x} ${floorAt(layout, x) - 36 - 120 * noise(x, 2)}l6-11 20-2 9 10-5 9-22 2z`,
  );
  return (
    <>
      <path d={outline} stroke="var(--rim)" stroke-width="30" />
      <path d={outline} fill="var(--gallery)" />
      <path d={marks.join('')} fill="var(--shade-10)" stroke="none" />
      <path d={`M${through(roof)}`} transform="translate(0 15)" stroke="var(--shade-20)" stroke-width="28" />
      {props.map((x) => placeProp(layout, x))}
      {lanterns.map((x) => (
        <g key={x}>
          <MineLight x={x} y={roofAt(layout, x) + 32} radius={150} />
          <Lantern x={x} y={roofAt(layout, x) + 22} glow={0} />
        </g>
      ))}
    </>
  );
}

/** Draws what the queue stands on: rails in a level tunnel, or wooden steps on a slope. */
export function Track({ layout }: { layout: MineLayout }): JSX.Element {
  const { places, run, drop } = layout;
  const [lift, coal] = [liftAt(layout), coalAt(layout)];
  const start = lift.x + 76;
  if (drop === 0) {
    const sleepers = multiples(44, start, coal.x + 10).map((x) => `M${x} 7h26v14h-26z`);
    return (
      <>
        <path d={sleepers.join('')} fill={WOOD} stroke-width="3" />
        <Limb d={`M${start} 4H${coal.x + 36}`} tone={STEEL} width={5} />
      </>
    );
  }
  const treads = multiples(1, -places, places).map((place) => {
    const from = place === -places ? start : (place - 0.5) * run + 3;
    return `M${from} ${place * drop + 7}H${place === places ? coal.x : (place + 0.5) * run}`;
  });
  return <Limb d={treads.join('')} tone={WOOD} width={11} />;
}

const ALCOVE = 'v-112a46 52 0 0 1 92 0v112z';
const SILHOUETTE = 'v-26h-10q-2-30 16-38a31 31 0 1 1 32 0q18 8 16 38h-10v26z';

const placesOf = ({ capacity }: MineLayout): number[] => multiples(CAVE_PITCH, 0, (capacity - 1) * CAVE_PITCH);

/** Draws the cave over the tunnel, with its ladder, and a plank for each miner that fits in the cave. */
export function SideCave({ layout }: { layout: MineLayout }): JSX.Element {
  const floor = caveFloor(layout);
  const places = placesOf(layout);
  const last = places.at(-1) ?? 0;
  const roof = floor - CAVE_HEIGHT;
  const vault = multiples(26, -30, last + 30).map((x): MinePoint => [x, roof + 12 * noise(x, 4)]);
  const chamber = `M-44 ${floor + 10}L-88 ${floor}l-12-44 10-34-2-34 24-48L${through(vault)}L${last + 70} ${roof + 30}l22 44-2 40 14 42-10 50H46`;
  const outline = `M-44 ${roofAt(layout, -44) - 6}L${chamber.slice(1)}V${roofAt(layout, 46) - 6}`;
  const drips = [-38, ...places.map((x) => (x === last ? x + 42 : x + 52))].map(
    (x) => `M${x - 15} ${roof + 10}l11 ${32 + 14 * noise(x)} 9-30 6 14L${x + 17} ${roof + 12}`,
  );
  const rungs = multiples(28, floor + 20, -14).map((y) => `M-20 ${y}h40`);
  return (
    <>
      <linearGradient id="mine-cave" gradientUnits="userSpaceOnUse" x2="0" y1={floor} y2={roofAt(layout, -44)}>
        <stop stop-color="var(--grotto)" />
        <stop offset="1" stop-color="var(--gallery)" />
      </linearGradient>
      <path d={chamber} stroke="var(--rim)" stroke-width="22" stroke-linecap="butt" />
      <path d={outline} fill="url(#mine-cave)" />
      {places.map((x) => (
        <g key={x}>
          <path d={`M${x - 46} ${floor}${ALCOVE}`} fill="var(--teal-86)" fill-opacity=".15" stroke="var(--shade-20)" />
          <MineLight x={x} y={floor - 80} radius={75} />
        </g>
      ))}
      <path d={drips.join('')} fill="var(--rim)" stroke-width="3" />
      <Crystals x={-72} y={floor - 2} size={0.9} colour="var(--teal-81)" />
      <Crystals x={last + 74} y={floor - 2} colour="var(--teal-81)" />
      <Limb d={`M-21 -2V${floor + 8}M21 0V${floor + 8}${rungs.join('')}`} tone="var(--sand-72)" width={6} />
      <Limb d={places.map((x) => `M${x - 38} ${floor + 7}h76`).join('')} tone={WOOD} width={11} />
    </>
  );
}

/** Draws a dashed outline of a miner on each free spot in the cave. This layer also receives the taps on the cave. */
export function Vacancies({ layout, taken }: { layout: MineLayout; taken: number }): JSX.Element {
  const floor = caveFloor(layout);
  const free = placesOf(layout).slice(taken);
  const box = { x: -95, y: floor - CAVE_HEIGHT, width: layout.capacity * CAVE_PITCH + 86, height: CAVE_HEIGHT + 40 };
  return (
    <Layer {...box} data-tap={free.length > 0 ? 'enter' : 'leave'}>
      <g fill="var(--sheen-10)" stroke="var(--stone-97)" stroke-dasharray="7 10">
        {free.map((x) => (
          <path key={x} d={`M${x - 22} ${floor - 6}${SILHOUETTE}`} data-vacancy />
        ))}
      </g>
    </Layer>
  );
}
