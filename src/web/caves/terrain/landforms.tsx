// Rock, pits and bedrock join up with their neighbours, so each picture here draws a whole cluster of caves.
import type { JSX } from 'preact';
import { type Cluster, type Edging, exposedTo, outlineOf, stamp } from './shapes.js';

const ROCK_FOOT: Edging = { N: 0.3, E: 0.4, S: 0.5, W: 0.4, corner: 1.2, roughness: 1 };
// The shadow has its own outline. Reusing the outline of the rock's base with a transform makes a large board slow.
const ROCK_SHADOW: Edging = { ...ROCK_FOOT, N: 1, E: -0.1, S: -0.2, W: 0.9 };
const ROCK_TOP: Edging = { ...ROCK_FOOT, E: 1.3, S: 3.1, W: 1.1 };

// These are three patterns of rock peaks. CRAGS has their shapes, LIT their bright sides and SHADED their dark sides.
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
      <path d={outlineOf(cluster, ROCK_SHADOW)} />
      <path d={outlineOf(cluster, ROCK_FOOT)} fill="var(--rock-face)" stroke="var(--ink)" stroke-width=".36" />
      <path d={stamp(exposedTo(cluster, 'S'), FACETS)} />
      <path d={outlineOf(cluster, ROCK_TOP)} fill="var(--rock-top)" stroke="var(--stone-27)" stroke-width=".2" />
      <path d={crags} fill="var(--rock-crag)" stroke="var(--brown-31)" stroke-width=".22" />
      <path d={stamp(cluster.caves, LIT)} fill="var(--rock-lit)" />
      <path d={stamp(cluster.caves, SHADED)} />
    </g>
  );
}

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

const BEDROCK_FOOT: Edging = { N: 0, E: 0, S: 0, W: 0, corner: 0.6, roughness: 0.12 };
const BEDROCK_TOP: Edging = { ...BEDROCK_FOOT, S: 3 };
const SLABS = [
  'm1 1.1h4.3l.7 2.2-1.5 1.9-3.5-.4zm6.5 1h2.5v4.3l-1.9.1-.9-.9.9-1.3zm1 6l3.5.3.8 2.7h-4.3zm5.7 5.9 1.1.7 2.2-.1v2.5h-2.5z',
  'm1 1h2.6l.5 2.7-3.1 1.4zm4.8 1h4.2v2.8l-2.2 1.5-1.6-1.5zm1 6.3 3.4-1.4 1.6 1.5-.5 2.6h-4.5zm7.2 6.4 1.8-1.2v3.8h-2.3z',
];
const COLUMNS = [
  'm.9 7.6h2v2h-2zm3.7 7.6h2.8v2h-2.8zm7.3 7.6h1.8v2h-1.8z',
  'm.9 7.6h3v2h-3zm4.7 7.6h1.7v2h-1.7zm7.2 7.6h1.9v2h-1.9z',
];

/** Draws bedrock. For the wall around a board, pass `beyond`: the SVG path of the wall's outer edge. */
export function Bedrock({ cluster, beyond = '' }: { cluster: Cluster; beyond?: string }): JSX.Element {
  const [foot, top] = [outlineOf(cluster, BEDROCK_FOOT), outlineOf(cluster, BEDROCK_TOP)];
  const columns = stamp(exposedTo(cluster, 'S'), COLUMNS);
  return (
    <g fill-rule="evenodd" stroke="none">
      <path d={beyond + foot} fill="var(--cave-shadow)" transform="translate(.6 .9)" />
      <path d={beyond + foot} fill="var(--cave-wall)" stroke="var(--cave-dark)" stroke-width=".6" />
      <path d={stamp(cluster.caves, SLABS)} fill="var(--bedrock-slab)" stroke="var(--bedrock-slab)" stroke-width=".5" />
      <path d={foot + top} fill="var(--bedrock-face)" />
      <path d={columns} fill="var(--bedrock-column)" stroke="var(--bedrock-column)" stroke-width=".4" />
      <path d={top} fill="none" stroke="var(--bedrock-edge)" stroke-width=".25" />
    </g>
  );
}

/** Draws a board's bedrock and the wall around the board as one shape. */
export function Walls({ inner, rows, columns }: { inner: Cluster; rows: number; columns: number }): JSX.Element {
  const has: Cluster['has'] = (place) =>
    place.row < 0 || place.row >= rows || place.column < 0 || place.column >= columns || inner.has(place);
  const caves = Array.from({ length: (rows + 2) * (columns + 2) }, (_, index) => ({
    row: Math.floor(index / (columns + 2)) - 1,
    column: (index % (columns + 2)) - 1,
  })).filter(has);
  return <Bedrock cluster={{ caves, has }} beyond={`M-40-40H${10 * columns + 20}V${10 * rows + 20}H-40z`} />;
}
