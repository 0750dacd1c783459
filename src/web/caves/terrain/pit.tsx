import type { JSX } from 'preact';
import { type Edging, facing, type Mass, outline, stamp } from './shapes.js';

const MOUTH: Edging = { N: 1, E: 0.9, S: 1, W: 0.9, corner: 1.7, roughness: 0.8 };
const CLEFTS = ['m3.6 1.5.9 0-.4 3.2zm6.4 1.5.7.1-.2 2.5z', 'm2.9 1.7.7-.1-.2 2.6zm5.4 1.5 1 0-.4 3.4z'];

/** A hole with a lip, whose far wall goes down into the dark. */
export function Pit({ mass }: { mass: Mass }): JSX.Element {
  const mouth = outline(mass, MOUTH);
  return (
    <g>
      <path class="pit-lip" d={mouth} />
      <path class="pit-wall" d={mouth} />
      <path class="pit-depth" d={outline(mass, { ...MOUTH, N: 2.5 })} />
      <path class="pit-depth" d={outline(mass, { ...MOUTH, N: 3.6 }) + stamp(facing(mass, 'N'), CLEFTS)} />
      <path class="pit-dark" d={outline(mass, { ...MOUTH, N: 4.7 })} />
      <path class="pit-edge" d={mouth} />
    </g>
  );
}
