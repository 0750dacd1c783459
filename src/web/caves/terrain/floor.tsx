import type { JSX } from 'preact';
import type { Place } from '../../../games/caves/rules/directions.js';
import { noise, stamp } from './shapes.js';

const WEAR = [
  'm1.5 2.4q1.6-1.3 3.9-.8t.6 1.6-3.3.9-1.2-1.7z',
  'm4 6.9q1.8-1.4 3.9-.8t-.2 1.9-3.2.4-.5-1.5z',
  'm1.4 6.2q1.2-1 2.7-.4t0 1.7-2.4 0-.3-1.3zm6 2.3q1-.7 2-.2t-.2 1.1-1.8-.9z',
  'm4.6 3.4q1.4-1.5 3.3-.9t-.2 2.2-3.1-1.3z',
];
const CRACKS = ['', '', '', 'm.2 6.2 1.3.5.5 1 1.1.3', 'm7.2.2-.3 1.2.9.9-.1.8', 'm9.8 7-1.4.3-.6.9', ''];
const PEBBLES = ['m2 8h.3m2.9 8.4h0', 'm7.8 2.2h.3', '', 'm8 7.9h.25m7.1 8.4h0m8.5 7h0', '', 'm2.3 2h0m1.6 2.7h.2', ''];

/** A corner of the paving, a little out of true. */
function cornerAt(row: number, column: number): string {
  const off = (salt: number): number => 0.9 * (noise({ row, column }, salt) - 0.5);
  return `${(10 * column + off(1)).toFixed(1)} ${(10 * row + off(2)).toFixed(1)}`;
}

function slab({ row, column }: Place): string {
  const corners = [
    [0, 0],
    [0, 0.5],
    [0, 1],
    [0.5, 1],
    [1, 1],
    [1, 0.5],
    [1, 0],
    [0.5, 0],
  ] as const;
  return `M${corners.map(([down, across]) => cornerAt(row + down, column + across)).join(' ')}z`;
}

/** Worn paving, chequered so that caves can be counted. It is drawn by rows, so that a change repaints few paths. */
export function Floor({ rows, columns }: { rows: number; columns: number }): JSX.Element {
  return (
    <g>
      {Array.from({ length: rows }, (_, row) => {
        const caves = Array.from({ length: columns }, (_, column) => ({ row, column }));
        const pebbles = stamp(caves, PEBBLES, 5);
        return (
          <g key={row}>
            <path class="floor-slabs" d={caves.map((cave) => ((row + cave.column) % 2 ? slab(cave) : '')).join('')} />
            <path class="floor-wear" d={stamp(caves, WEAR, 3)} />
            <path class="floor-cracks" d={stamp(caves, CRACKS, 4)} />
            <path class="floor-pebbles shaded" d={pebbles} />
            <path class="floor-pebbles" d={pebbles} />
          </g>
        );
      })}
    </g>
  );
}
