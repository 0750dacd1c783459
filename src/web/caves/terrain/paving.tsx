import type { JSX } from 'preact';
import type { Place } from '../../../games/caves/rules/directions.js';
import { noiseAt, stamp } from './shapes.js';

const WEAR = [
  'm1.5 2.4q1.6-1.3 3.9-.8t.6 1.6-3.3.9-1.2-1.7z',
  'm4 6.9q1.8-1.4 3.9-.8t-.2 1.9-3.2.4-.5-1.5z',
  'm1.4 6.2q1.2-1 2.7-.4t0 1.7-2.4 0-.3-1.3zm6 2.3q1-.7 2-.2t-.2 1.1-1.8-.9z',
  'm4.6 3.4q1.4-1.5 3.3-.9t-.2 2.2-3.1-1.3z',
];
const CRACKS = ['', '', '', 'm.2 6.2 1.3.5.5 1 1.1.3', 'm7.2.2-.3 1.2.9.9-.1.8', 'm9.8 7-1.4.3-.6.9', ''];
const PEBBLES = ['m2 8h.3m2.9 8.4h0', 'm7.8 2.2h.3', '', 'm8 7.9h.25m7.1 8.4h0m8.5 7h0', '', 'm2.3 2h0m1.6 2.7h.2', ''];

/** Returns a corner of the paving, moved a little so that the slabs look uneven. */
function cornerAt(row: number, column: number): string {
  const off = (salt: number): number => 0.9 * (noiseAt({ row, column }, salt) - 0.5);
  return `${(10 * column + off(1)).toFixed(1)} ${(10 * row + off(2)).toFixed(1)}`;
}

function slab({ row, column }: Place): string {
  const top = [0, 0.5, 1].map((across) => cornerAt(row, column + across));
  const bottom = [1, 0.5, 0].map((across) => cornerAt(row + 1, column + across));
  return `M${[...top, cornerAt(row + 0.5, column + 1), ...bottom, cornerAt(row + 0.5, column)].join(' ')}z`;
}

/** The paving is chequered, so that a player can count the caves. It is drawn by rows, which keeps repainting cheap. */
export function Paving({ rows, columns }: { rows: number; columns: number }): JSX.Element {
  const drawRow = (_: unknown, row: number): JSX.Element => {
    const caves = Array.from({ length: columns }, (_, column) => ({ row, column }));
    const darkCaves = caves.filter(({ column }) => (row + column) % 2 === 1);
    const pebbles = stamp(caves, PEBBLES, 5);
    return (
      <g key={row} fill="none" stroke="var(--floor-crack)" stroke-width=".16">
        <path d={darkCaves.map(slab).join('')} fill="var(--floor-slab)" />
        <path d={stamp(caves, WEAR, 3)} fill="var(--floor-wear)" stroke="none" />
        <path d={stamp(caves, CRACKS, 4)} />
        <path d={pebbles} stroke-width=".65" />
        <path d={pebbles} stroke="var(--floor-pebble)" stroke-width=".45" />
      </g>
    );
  };
  return <g>{Array.from({ length: rows }, drawRow)}</g>;
}
