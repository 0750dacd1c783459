import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { type Place, placesOf } from '../../../games/caves/rules/directions.js';
import { isHidden, TERRAIN } from '../../../games/caves/rules/terrain.js';
import { isActive } from '../../../games/caves/text/wording.js';
import { Drawing } from '../../art/drawing.js';
import { Rules } from '../board/rules.js';
import { Pit, Rock, Walls } from './landforms.js';
import { TerrainPicture } from './pictures.js';
import { clusterOf, groupsOf, noiseAt, stamp } from './shapes.js';
import styles from './terrain.module.css';

/** Neighbouring caves of these kinds are drawn as one shape. Every other kind is drawn cave by cave. */
const JOINED_KINDS = ['pit', 'bedrock', 'rock'] as const;
const HIDDEN_OPACITY = 0.35;

interface GroundProps {
  terrain: readonly string[];
  /** These are the rows of `terrain`, with the characters of the members and boulders written over them. */
  board?: readonly string[];
}

/** Draws the ground, with each cave ten units wide. Its parts are cached, so a move redraws only what changed. */
export function BoardGround({ terrain, board = terrain }: GroundProps): JSX.Element {
  const [rows, columns] = [terrain.length, terrain[0]?.length ?? 0];
  const paving = useMemo(() => <Paving rows={rows} columns={columns} />, [rows, columns]);
  const active = Object.values(useContext(Rules).terrain).filter((each) => isActive({ board, terrain }, each));
  const activeSigns = active.map(({ sign }) => sign).join('');
  return (
    <Drawing class={styles.terrain} viewBox={`0 0 ${10 * columns} ${10 * rows}`}>
      {paving}
      {JOINED_KINDS.map((kind) => (
        <JoinedCaves key={kind} kind={kind} terrain={terrain} />
      ))}
      {terrain.map((signs, row) => (
        <Row key={row} row={row} signs={signs} tops={board[row] ?? signs} activeSigns={activeSigns} />
      ))}
    </Drawing>
  );
}

function JoinedCaves({ kind, terrain }: GroundProps & { kind: (typeof JOINED_KINDS)[number] }): JSX.Element {
  const { sign } = TERRAIN[kind];
  // `layout` has spaces for all other terrain. It is the cache key below, so digging a rock does not redraw the pits.
  const layout = terrain.join().replace(new RegExp(`[^${sign},]`, 'g'), ' ');
  return useMemo(() => {
    const places = placesOf(terrain, sign);
    if (kind === 'bedrock')
      return <Walls inner={clusterOf(places)} rows={terrain.length} columns={terrain[0]?.length ?? 0} />;
    const groups = groupsOf(places).map((caves) => <Group key={JSON.stringify(caves)} kind={kind} caves={caves} />);
    return <g data-kind={kind}>{groups}</g>;
  }, [layout]);
}

/** Draws touching caves of rock or pit, once. When the caves change, the parent's new `key` makes a new `Group`. */
function Group({ kind, caves }: { kind: 'pit' | 'rock'; caves: readonly Place[] }): JSX.Element {
  const Shape = kind === 'pit' ? Pit : Rock;
  return useMemo(() => <Shape cluster={clusterOf(caves)} />, []);
}

function Row(props: { row: number; signs: string; tops: string; activeSigns: string }): JSX.Element {
  const { row, signs, tops, activeSigns } = props;
  const rules = useContext(Rules);
  const drawCave = (sign: string, column: number): JSX.Element | null => {
    const kind = rules.kindOf(sign);
    if (['open', ...JOINED_KINDS].includes(kind)) return null;
    return (
      <g
        key={column}
        data-kind={kind}
        data-covered={tops[column] !== sign || undefined}
        data-active={activeSigns.includes(sign) || undefined}
        opacity={isHidden(sign) ? HIDDEN_OPACITY : 1}
        transform={`translate(${10 * column} ${10 * row})`}
      >
        <TerrainPicture kind={kind} />
      </g>
    );
  };
  return useMemo(() => <g>{[...signs].map(drawCave)}</g>, [row, signs, tops, activeSigns]);
}

/** Draws one cave with its floor, for the legend or an editor button. The CSS variable `--token` sets its size. */
export function Swatch({ sign }: { sign: string }): JSX.Element {
  return (
    <Drawing class={clsx(styles.terrain, styles.swatch)} viewBox="-.7 -.7 11.4 11.4">
      <Paving rows={1} columns={1} />
      <g opacity={isHidden(sign) ? HIDDEN_OPACITY : 1}>
        <TerrainPicture kind={useContext(Rules).kindOf(sign)} />
      </g>
    </Drawing>
  );
}

const WEAR = [
  'm1.5 2.4q1.6-1.3 3.9-.8t.6 1.6-3.3.9-1.2-1.7z',
  'm4 6.9q1.8-1.4 3.9-.8t-.2 1.9-3.2.4-.5-1.5z',
  'm1.4 6.2q1.2-1 2.7-.4t0 1.7-2.4 0-.3-1.3zm6 2.3q1-.7 2-.2t-.2 1.1-1.8-.9z',
  'm4.6 3.4q1.4-1.5 3.3-.9t-.2 2.2-3.1-1.3z',
];
const CRACKS = ['', '', '', 'm.2 6.2 1.3.5.5 1 1.1.3', 'm7.2.2-.3 1.2.9.9-.1.8', 'm9.8 7-1.4.3-.6.9', ''];
const PEBBLES = ['m2 8h.3m2.9 8.4h0', 'm7.8 2.2h.3', '', 'm8 7.9h.25m7.1 8.4h0m8.5 7h0', '', 'm2.3 2h0m1.6 2.7h.2', ''];

/** Returns a corner point of a floor tile, moved a little so that the tiles look uneven. */
function cornerAt(row: number, column: number): string {
  const off = (salt: number): number => 0.9 * (noiseAt({ row, column }, salt) - 0.5);
  return `${(10 * column + off(1)).toFixed(1)} ${(10 * row + off(2)).toFixed(1)}`;
}

function slab({ row, column }: Place): string {
  const top = [0, 0.5, 1].map((across) => cornerAt(row, column + across));
  const bottom = [1, 0.5, 0].map((across) => cornerAt(row + 1, column + across));
  return `M${[...top, cornerAt(row + 0.5, column + 1), ...bottom, cornerAt(row + 0.5, column)].join(' ')}z`;
}

/** Draws the floor like a chessboard, so that a player can count the caves. Separate rows repaint faster. */
function Paving({ rows, columns }: { rows: number; columns: number }): JSX.Element {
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
