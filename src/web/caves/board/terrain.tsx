import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

/** Looks random, but draws on no dice and depends on nothing that is hidden. */
function variety(row: number, column: number, kinds: number): number {
  const mixed = Math.imul(row * 97 + column * 31 + 7, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % kinds;
}

const TILES: Readonly<Record<string, string>> = {
  '#': 'rock',
  O: 'pit',
  '*': 'teleport',
  '?': 'hidden',
  $: 'treasure',
};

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
          const tile = sign === '#' ? `rock-${variety(column, row, 3)}` : TILES[sign];
          return tile && <use key={column} href={`#tile-${tile}`} x={10 * column} />;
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
    <radialGradient id="pit-depth" cy="0.62">
      <stop offset="0.55" stop-color="#000" />
      <stop offset="1" class="pit-wall" />
    </radialGradient>
    <radialGradient id="treasure-glow">
      <stop offset="0" stop-color="#ffcf5c" stop-opacity="0.75" />
      <stop offset="1" stop-color="#ffcf5c" stop-opacity="0" />
    </radialGradient>
    <clipPath id="teleport-rim">
      <circle cx="5" cy="5" r="3.8" />
    </clipPath>
    {['', 'matrix(-1 0 0 1 10 0)', 'rotate(-7 5 5)'].map((turn, index) => (
      <g key={turn} id={`tile-rock-${index}`}>
        <rect class="rock-side" x="0.25" y="0.6" width="9.5" height="9.2" rx="1.3" />
        <rect class="rock-top" x="0.25" y="0.15" width="9.5" height="8.4" rx="1.3" />
        <use class="rock-stones" href="#stone-pile" x="0.9" y="0.1" width="8.2" height="8.2" transform={turn} />
      </g>
    ))}
    <g id="tile-pit">
      <rect class="pit-rim" x="0.9" y="1.3" width="8.2" height="8" rx="3.6" />
      <rect x="0.9" y="0.9" width="8.2" height="8" rx="3.6" fill="url(#pit-depth)" />
    </g>
    <g id="tile-teleport">
      <circle class="teleport-pool" cx="5" cy="5" r="3.8" />
      <g clip-path="url(#teleport-rim)">
        <use class="teleport-swirl" href="#vortex" x="1" y="1" width="8" height="8" />
      </g>
    </g>
    <use id="tile-hidden" href="#tile-teleport" opacity="0.35" />
    <g id="tile-treasure">
      <circle cx="5" cy="5" r="5.5" fill="url(#treasure-glow)" />
      <use class="treasure" href="#open-treasure-chest" x="0.7" y="0.7" width="8.6" height="8.6" />
    </g>
  </defs>
);
