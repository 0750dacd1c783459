import type { JSX } from 'preact';
import { type Edging, facing, type Mass, outline, stamp } from './shapes.js';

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

/** Dark, sheer walls of basalt. `beyond` is a path round all of a mass that has no outer edge. */
export function Bedrock({ mass, beyond = '' }: { mass: Mass; beyond?: string }): JSX.Element {
  const [foot, top] = [outline(mass, FOOT), outline(mass, TOP)];
  return (
    <g fill-rule="evenodd">
      <path class="cast-shadow" d={beyond + foot} transform="translate(.6 .9)" />
      <path class="bedrock-top" d={beyond + foot} />
      <path class="bedrock-slabs" d={stamp(mass.caves, SLABS)} />
      <path class="bedrock-face" d={foot + top} />
      <path class="bedrock-columns" d={stamp(facing(mass, 'S'), COLUMNS)} />
      <path class="bedrock-edge" d={top} />
    </g>
  );
}

/** A board's bedrock, joined to the wall that surrounds it. */
export function Walls({ inner, rows, columns }: { inner: Mass; rows: number; columns: number }): JSX.Element {
  const has: Mass['has'] = (place) =>
    place.row < 0 || place.row >= rows || place.column < 0 || place.column >= columns || inner.has(place);
  const caves = Array.from({ length: (rows + 2) * (columns + 2) }, (_, index) => ({
    row: Math.floor(index / (columns + 2)) - 1,
    column: (index % (columns + 2)) - 1,
  })).filter(has);
  return <Bedrock mass={{ caves, has }} beyond={`M-40-40H${10 * columns + 20}V${10 * rows + 20}H-40z`} />;
}
