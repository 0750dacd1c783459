import type { JSX } from 'preact';
import { type Cluster, type Edging, exposedTo, outlineOf, stamp } from './shapes.js';

const FOOT: Edging = { N: 0, E: 0, S: 0, W: 0, corner: 0.6, roughness: 0.12 };
const TOP: Edging = { ...FOOT, S: 3 };
const SLABS = [
  'm1 1.1h4.3l.7 2.2-1.5 1.9-3.5-.4zm6.5 1h2.5v4.3l-1.9.1-.9-.9.9-1.3zm1 6l3.5.3.8 2.7h-4.3zm5.7 5.9 1.1.7 2.2-.1v2.5h-2.5z',
  'm1 1h2.6l.5 2.7-3.1 1.4zm4.8 1h4.2v2.8l-2.2 1.5-1.6-1.5zm1 6.3 3.4-1.4 1.6 1.5-.5 2.6h-4.5zm7.2 6.4 1.8-1.2v3.8h-2.3z',
];
const COLUMNS = [
  'm.9 7.6h2v2h-2zm3.7 7.6h2.8v2h-2.8zm7.3 7.6h1.8v2h-1.8z',
  'm.9 7.6h3v2h-3zm4.7 7.6h1.7v2h-1.7zm7.2 7.6h1.9v2h-1.9z',
];

/** `beyond` is the path of a frame around the whole picture. The wall of a board needs it as its outer edge. */
export function Bedrock({ cluster, beyond = '' }: { cluster: Cluster; beyond?: string }): JSX.Element {
  const [foot, top] = [outlineOf(cluster, FOOT), outlineOf(cluster, TOP)];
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
