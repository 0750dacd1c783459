import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Ruleset } from '../../../games/caves/rules/ruleset.js';
import { type CaveKind, isBuiltIn, isHidden, TERRAIN } from '../../../games/caves/rules/terrain.js';
import { isActive } from '../../../games/caves/text/wording.js';
import { ModPicture } from './mod-picture.js';
import { PICTURES } from './pictures.js';
import { Rules } from './rules.js';

/** Looks random, but draws on no dice and depends on nothing that is hidden. */
function variety(row: number, column: number, kinds: number): number {
  const mixed = Math.imul(row * 97 + column * 31 + 7, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % kinds;
}

interface GroundProps {
  terrain: readonly string[];
  /** The same with whatever stands on it. */
  board?: readonly string[];
  swatch?: boolean;
}

/** The ground, ten units to a cave. The pieces move on a layer above, which keeps moves cheap. */
export function Ground({ terrain, board = terrain, swatch }: GroundProps): JSX.Element {
  const rules = useContext(Rules);
  const active = Object.values(rules.terrain).flatMap((each) => (isActive({ board, terrain }, each) ? each.sign : []));
  const tiles = useMemo(() => tileSet(rules), [rules]);
  return (
    <svg class="terrain" viewBox={`0 0 ${10 * (terrain[0]?.length ?? 0)} ${10 * terrain.length}`} aria-hidden="true">
      {/* A swatch borrows the tiles of the board beside it. */}
      {!swatch && tiles}
      {terrain.map((signs, row) => (
        <Row key={row} row={row} signs={signs} tops={board[row] ?? signs} active={active.join('')} />
      ))}
    </svg>
  );
}

/** One picture with no floor under it, borrowed from the board. */
export function Tile({ kind }: { kind: CaveKind }): JSX.Element {
  return (
    <svg class={`tile tile-${kind}`} viewBox="0 0 10 10" aria-hidden="true">
      <use href={`#tile-${kind}-0`} />
    </svg>
  );
}

function Row({ row, signs, tops, active }: { row: number; signs: string; tops: string; active: string }): JSX.Element {
  const rules = useContext(Rules);
  // Someone who walks over bare floor changes no picture.
  const covered = [...signs].map((sign, column) => sign !== TERRAIN.open.sign && tops[column] !== sign);
  return useMemo(
    () => (
      <g transform={`translate(0 ${10 * row})`}>
        {[0, 1, 2].map((shade) => (
          <path key={shade} class={`floor floor-${shade}`} d={slabs(row, signs.length, shade)} />
        ))}
        {[...signs].map((sign, column) => {
          const kind = rules.kindOf(sign);
          const length = isBuiltIn(kind) ? PICTURES[kind].length : 1;
          const href = `#tile-${kind}-${variety(column, row, length)}`;
          const states = [covered[column] && 'covered', active.includes(sign) && 'active', isHidden(sign) && 'faint'];
          return (
            length > 0 && <use key={column} href={href} x={10 * column} class={states.filter(Boolean).join(' ')} />
          );
        })}
      </g>
    ),
    [row, signs, active, covered.join()],
  );
}

/** All of a row's floor slabs of one shade, as a single path. */
function slabs(row: number, columns: number, shade: number): string {
  return Array.from({ length: columns }, (_, column) =>
    variety(row, column, 3) === shade ? `M${10 * column + 1} 1h8v8h-8z` : '',
  ).join('');
}

function tileSet({ terrain }: Ruleset): JSX.Element {
  return (
    <defs>
      {Object.entries(terrain).flatMap(([kind, sign]) =>
        (isBuiltIn(kind) ? PICTURES[kind] : [<ModPicture key={kind} of={sign} />]).map((picture, index) => (
          <g key={`${kind}-${index}`} id={`tile-${kind}-${index}`}>
            {picture}
          </g>
        )),
      )}
    </defs>
  );
}
