import type { JSX } from 'preact';
import { type Cluster, type Edging, exposedTo, outlineOf, stamp } from './shapes.js';

const MOUTH: Edging = { N: 1, E: 0.9, S: 1, W: 0.9, corner: 1.7, roughness: 0.8 };
const CLEFTS = ['m3.6 1.5.9 0-.4 3.2zm6.4 1.5.7.1-.2 2.5z', 'm2.9 1.7.7-.1-.2 2.6zm5.4 1.5 1 0-.4 3.4z'];

export function Pit({ cluster }: { cluster: Cluster }): JSX.Element {
  const mouth = outlineOf(cluster, MOUTH);
  return (
    <g stroke="none" fill="var(--shade-50)">
      <path d={mouth} fill="none" stroke="var(--pit-lip)" stroke-width="1.1" />
      <path d={mouth} fill="var(--pit-wall)" />
      <path d={outlineOf(cluster, { ...MOUTH, N: 2.5 })} />
      <path d={outlineOf(cluster, { ...MOUTH, N: 3.6 }) + stamp(exposedTo(cluster, 'N'), CLEFTS)} />
      <path d={outlineOf(cluster, { ...MOUTH, N: 4.7 })} fill="var(--cave-dark)" />
      <path d={mouth} fill="none" stroke="var(--cave-dark)" stroke-width=".3" />
    </g>
  );
}
