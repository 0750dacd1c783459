import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { type Place, placesOf } from '../../../games/caves/rules/directions.js';
import { isHidden, TERRAIN } from '../../../games/caves/rules/terrain.js';
import { isActive } from '../../../games/caves/text/wording.js';
import { Drawing } from '../../art/drawing.js';
import { Rules } from '../board/rules.js';
import { Pit, Rock, Walls } from './landforms.js';
import { Paving } from './paving.js';
import { TerrainPicture } from './pictures.js';
import { clusterOf, groupsOf } from './shapes.js';
import styles from './terrain.module.css';

/** Neighbouring caves of these kinds are drawn as one shape. Every other kind is drawn cave by cave. */
const JOINED_KINDS = ['pit', 'bedrock', 'rock'] as const;
const HIDDEN_OPACITY = 0.35;

interface GroundProps {
  terrain: readonly string[];
  /** These rows are the terrain's, with the signs of the members and boulders that stand on it. */
  board?: readonly string[];
}

/** Draws the ground at ten units to a cave. Its parts are remembered, so a move redraws only what the move changed. */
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
  // The other kinds are blanked out here, so that digging a rock does not redraw the pits.
  const layout = terrain.join().replace(new RegExp(`[^${sign},]`, 'g'), ' ');
  return useMemo(() => {
    const places = placesOf(terrain, sign);
    if (kind === 'bedrock')
      return <Walls inner={clusterOf(places)} rows={terrain.length} columns={terrain[0]?.length ?? 0} />;
    const groups = groupsOf(places).map((caves) => <Group key={JSON.stringify(caves)} kind={kind} caves={caves} />);
    return <g data-kind={kind}>{groups}</g>;
  }, [layout]);
}

/** A group is drawn once. When its caves change, it gets a new key and is drawn anew. */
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

/** Draws one cave with its floor, for a legend or a brush. The CSS variable `--token` sets its size. */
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
