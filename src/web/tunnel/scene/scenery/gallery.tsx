import type { JSX } from 'preact';
import { Limb, STEEL, WOOD } from '../../../art/drawing.js';
import { Lantern } from '../../../art/lantern.js';
import { DARK_WOOD, MineLight, type MinePoint, multiples, noise, through } from './drawing.js';
import { coalAt, floorAt, liftAt, type MineLayout, roofAt } from './layout.js';

/** Returns the corners of the floor, from the lift to the right edge. On a slope, each place is one step of a stair. */
function floorLine(layout: MineLayout): MinePoint[] {
  const { places, run, drop, right } = layout;
  const lift = liftAt(layout);
  const stair = multiples(1, -places, places - 1).flatMap((place): MinePoint[] => [
    [(place + 0.5) * run, place * drop],
    [(place + 0.5) * run, (place + 1) * drop],
  ]);
  return [[lift.x, lift.y], ...stair, [right + 20, places * drop]];
}

function PitProp({ layout, x }: { layout: MineLayout; x: number }): JSX.Element {
  const roof = roofAt(layout, x) + 4;
  const tilt = (roofAt(layout, x + 38) - roofAt(layout, x - 38)) / 2;
  const post = `M${x} ${floorAt(layout, Math.round(x / layout.run) * layout.run)}V${roof}`;
  const braces = `m-28 ${-0.7 * tilt}L${x} ${roof + 36 + tilt}L${x + 28} ${roof + 0.7 * tilt}`;
  return (
    <>
      <Limb d={post + braces} tone={DARK_WOOD} width={11} />
      <Limb d={`M${x - 38} ${roof - tilt}l76 ${2 * tilt}`} tone={WOOD} width={13} />
    </>
  );
}

/** Draws the tunnel itself, with its back wall, its timbers and its lanterns. */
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
      {props.map((x) => (
        <PitProp key={x} layout={layout} x={x} />
      ))}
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
