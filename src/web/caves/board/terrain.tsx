import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isHidden, KINDS, kindOf } from '../../../games/caves/rules/terrain.js';
import { PICTURES } from './pictures.js';

/** Looks random, but draws on no dice and depends on nothing that is hidden. */
function variety(row: number, column: number, kinds: number): number {
  const mixed = Math.imul(row * 97 + column * 31 + 7, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % kinds;
}

/** The ground, ten units to a cave. It stands still, and the pieces move on a layer above, which keeps moves cheap. */
export function Terrain({ rows, swatch }: { rows: readonly string[]; swatch?: boolean }): JSX.Element {
  return (
    <svg class="terrain" viewBox={`0 0 ${10 * (rows[0]?.length ?? 0)} ${10 * rows.length}`} aria-hidden="true">
      {/* A swatch borrows the tiles of the board beside it. */}
      {!swatch && TILE_SET}
      {rows.map((signs, row) => (
        <Row key={row} row={row} signs={signs} />
      ))}
    </svg>
  );
}

function Row({ row, signs }: { row: number; signs: string }): JSX.Element {
  return useMemo(
    () => (
      <g transform={`translate(0 ${10 * row})`}>
        {[0, 1, 2].map((shade) => (
          <path key={shade} class={`floor floor-${shade}`} d={slabs(row, signs.length, shade)} />
        ))}
        {[...signs].map((sign, column) => {
          const kind = kindOf(sign);
          const { length } = PICTURES[kind];
          const href = `#tile-${kind}-${variety(column, row, length)}`;
          return (
            length > 0 && <use key={column} href={href} x={10 * column} opacity={isHidden(sign) ? 0.35 : undefined} />
          );
        })}
      </g>
    ),
    [row, signs],
  );
}

/** All of a row's floor slabs of one shade, as a single path. */
function slabs(row: number, columns: number, shade: number): string {
  return Array.from({ length: columns }, (_, column) =>
    variety(row, column, 3) === shade ? `M${10 * column + 1} 1h8v8h-8z` : '',
  ).join('');
}

const TILE_SET = (
  <defs>
    {KINDS.flatMap((kind) =>
      PICTURES[kind].map((picture, index) => (
        <g key={`${kind}-${index}`} id={`tile-${kind}-${index}`}>
          {picture}
        </g>
      )),
    )}
  </defs>
);
