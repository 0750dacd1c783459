import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { type Place, placesOf } from '../../../games/caves/rules/directions.js';
import { isHidden, TERRAIN } from '../../../games/caves/rules/terrain.js';
import { isActive } from '../../../games/caves/text/wording.js';
import { Rules } from '../board/rules.js';
import { Walls } from './bedrock.js';
import { Floor } from './floor.js';
import { OwnPictures, Picture } from './pictures.js';
import { Pit } from './pit.js';
import { Rock } from './rock.js';
import { groupsOf, massOf } from './shapes.js';

/** The kinds that join their neighbours. The rest are drawn cave by cave. */
const JOINING = ['pit', 'bedrock', 'rock'] as const;
const MASSES = { pit: Pit, rock: Rock };

interface GroundProps {
  terrain: readonly string[];
  /** The same with whatever stands on it. */
  board?: readonly string[];
}

/** The ground, ten units to a cave. The pieces move on layers above, so a plain step changes nothing here. */
export function Ground({ terrain, board = terrain }: GroundProps): JSX.Element {
  const [rules, own] = [useContext(Rules), useContext(OwnPictures)];
  const [rows, columns] = [terrain.length, terrain[0]?.length ?? 0];
  const active = Object.values(rules.terrain).flatMap((each) => (isActive({ board, terrain }, each) ? each.sign : []));
  const joined = JOINING.flatMap((kind) => (own[kind] ? [] : TERRAIN[kind].sign)).join('');
  const places = (kind: (typeof JOINING)[number]): Place[] => (own[kind] ? [] : placesOf(terrain, TERRAIN[kind].sign));
  const masses = (kind: keyof typeof MASSES): JSX.Element[] =>
    groupsOf(places(kind)).map((caves) => <Joined key={keyOf(caves)} kind={kind} caves={caves} />);

  // Changes only when caves of this kind do, so that a dig leaves the pits alone.
  const whole = terrain.join();
  const layoutOf = (kind: (typeof JOINING)[number]): unknown[] => [
    whole.replace(new RegExp(`[^${TERRAIN[kind].sign},]`, 'g'), ' '),
    joined,
  ];
  return (
    <svg class="terrain" viewBox={`0 0 ${10 * columns} ${10 * rows}`} aria-hidden="true">
      {useMemo(
        () => (
          <Floor rows={rows} columns={columns} />
        ),
        [rows, columns],
      )}
      {useMemo(
        () => (
          <g>{masses('pit')}</g>
        ),
        layoutOf('pit'),
      )}
      {useMemo(
        () => (
          <Walls inner={massOf(places('bedrock'))} rows={rows} columns={columns} />
        ),
        layoutOf('bedrock'),
      )}
      {useMemo(
        () => (
          <g>{masses('rock')}</g>
        ),
        layoutOf('rock'),
      )}
      {terrain.map((signs, row) => (
        <Row key={row} row={row} signs={signs} tops={board[row] ?? signs} active={active.join('')} joined={joined} />
      ))}
    </svg>
  );
}

/** One cave with its floor, for a legend or a brush. */
export function Swatch({ sign }: { sign: string }): JSX.Element {
  return (
    <svg class="terrain swatch" viewBox="-.7 -.7 11.4 11.4" aria-hidden="true">
      <Floor rows={1} columns={1} />
      <g class={isHidden(sign) ? 'faint' : ''}>
        <Picture kind={useContext(Rules).kindOf(sign)} />
      </g>
    </svg>
  );
}

const keyOf = (caves: readonly Place[]): string => caves.map(({ row, column }) => `${row} ${column}`).join();

/** It is keyed by its caves, so digging redraws only the mass that was dug. */
function Joined({ kind, caves }: { kind: keyof typeof MASSES; caves: readonly Place[] }): JSX.Element {
  const Shape = MASSES[kind];
  return useMemo(() => <Shape mass={massOf(caves)} />, []);
}

interface RowProps {
  row: number;
  signs: string;
  tops: string;
  /** The signs that have their second look. */
  active: string;
  /** The signs that are drawn already. */
  joined: string;
}

function Row({ row, signs, tops, active, joined }: RowProps): JSX.Element {
  const [rules, own] = [useContext(Rules), useContext(OwnPictures)];
  const tileOf = (sign: string, column: number): JSX.Element | null => {
    const kind = rules.kindOf(sign);
    if (joined.includes(sign) || (kind === 'open' && !own.open)) return null;
    const states = [tops[column] !== sign && 'covered', active.includes(sign) && 'active', isHidden(sign) && 'faint'];
    const name = [`tile-${kind}`, ...states].filter(Boolean).join(' ');
    return (
      <g key={column} class={name} transform={`translate(${10 * column} ${10 * row})`}>
        <Picture kind={kind} />
      </g>
    );
  };
  return useMemo(() => <g>{[...signs].map(tileOf)}</g>, [row, signs, tops, active, joined]);
}
