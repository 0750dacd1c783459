import type { JSX } from 'preact';
import { type Cluster, type Edging, exposedTo, outlineOf, stamp } from './shapes.js';

const FOOT: Edging = { N: 0.3, E: 0.4, S: 0.5, W: 0.4, corner: 1.2, roughness: 1 };
// The shadow has an outline of its own. Moving the foot's outline with a transform makes a large board slow.
const SHADOW: Edging = { ...FOOT, N: 1, E: -0.1, S: -0.2, W: 0.9 };
const TOP: Edging = { ...FOOT, E: 1.3, S: 3.1, W: 1.1 };

// There are three arrangements of crags. CRAGS has their bodies, and LIT and SHADED have their two sides.
const CRAGS = [
  'm1.4 4.2.6-2.9 2.2-1.5 2.1.9.9 2.9-2.5 1.5zm6 5.3.5-1.7 1.4-.5 1 1.1-.3 1.3-1.4.4z',
  'm3.4 4.3.7-2.9 2.2-1.4 1.9 1.2.6 2.8-2.7 1.3zm1.2 5 .3-1.8 1.5-.7 1.3 1.3-.1 1.4-1.6.5z',
  'm1.3 3.2.6-2.2 1.9-.8 1.5 1 .3 1.9-2.2 1zm4.2 5 .7-2.5 1.9-.9 1.7 1.2.4 2-2.2 1z',
];
const LIT = [
  'm1.7 3.8.5-2.35 2-1.35 1.6.7-1.7 1.4zm6.25 5.05.4-1.3 1.2-.4.5.6z',
  'm3.7 3.9.6-2.35 2-1.25 1.4.9-1.8 1.2zm1.45 4.7.25-1.35 1.25-.6.6.7z',
  'm1.6 2.9.5-1.75 1.7-.7 1.1.75-1.6.8zm4.5 4.7.6-2.05 1.7-.8 1.2.9-1.7.9z',
];
const SHADED = [
  'm6.3.7.9 2.9-2.5 1.5-.1-2.6zm8.9 4.2-.3 1.3-1.4.4.4-1.4z',
  'm8.2 1.2.6 2.8-2.7 1.3.3-2.6zm4.3 3.8-.1 1.4-1.6.5.3-1.5z',
  'm5.3 1.2.3 1.9-2.2 1 .3-1.8zm8.5 2.8.4 2-2.2 1 .1-1.9z',
];
const RUBBLE = [
  'm1.2 8.6.5-1.9 1.9-.8 1.5 1.2.2 1.6-2 .8zm6.3 8.5.9-1 1.3.4.1 1-1.3.4z',
  'm4 8.8.6-1.9 1.9-.7 1.6 1 .4 1.7-2.3.8zm1.6 7.6 1-.7.9.7-.5.9z',
  'm2 8.7.8-1.1 1.3.3.3 1-1.3.5zm6 7.8 1.2-.7.9.8-.6.9z',
  'm4.4 8.2 1-1 1.4.4.2 1.1-1.5.4z',
];
const FACETS = [
  'm2.4 7.2 1.7-.1-.5 2.2-1.5.1zm6.3 7.2 2 0 .5 1.1-1 1.1-1.1 0z',
  'm3.7 7.2 1.5 0 .7 2.1-1.7.1zm7.4 7.1 1.5-.4-.1 1.8-1 .8z',
];

export function Rock({ cluster }: { cluster: Cluster }): JSX.Element {
  const behind = cluster.caves.filter(({ row, column }) => cluster.has({ row: row + 1, column }));
  const crags = stamp(cluster.caves, CRAGS) + stamp(behind, RUBBLE, 1);
  return (
    <g stroke="none" fill="var(--cave-shadow)">
      <path d={outlineOf(cluster, SHADOW)} />
      <path d={outlineOf(cluster, FOOT)} fill="var(--rock-face)" stroke="var(--ink)" stroke-width=".36" />
      <path d={stamp(exposedTo(cluster, 'S'), FACETS)} />
      <path d={outlineOf(cluster, TOP)} fill="var(--rock-top)" stroke="var(--stone-27)" stroke-width=".2" />
      <path d={crags} fill="var(--rock-crag)" stroke="var(--brown-31)" stroke-width=".22" />
      <path d={stamp(cluster.caves, LIT)} fill="var(--rock-lit)" />
      <path d={stamp(cluster.caves, SHADED)} />
    </g>
  );
}
