/**
 * This is the public scene of Caves, which is all that another part of the app may import from this game. `CavesScene`
 * draws any position and animates the events that led to it. It fills the grid cell that it is put in. The scene is a
 * stack of layers: the light, the ground, the boulders, the members, the caller's marks and the effects.
 * `CavesMiniature` draws the same position as one small, still picture.
 */
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { type Direction, type Place, placesOf } from '../../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../../games/caves/rules/events.js';
import type { CavesView } from '../../../games/caves/rules/game.js';
import { directionOfArrow } from '../../../games/caves/rules/moves.js';
import { placeOf } from '../../../games/caves/walk.js';
import { Drawing } from '../../art/drawing.js';
import { useGestures } from '../../puzzle/gestures.js';
import { caveUnder } from '../board/hit-test.js';
import { Rules } from '../board/rules.js';
import { Spot } from '../board/spot.js';
import { MemberFigure } from '../team/members.js';
import { Piece } from '../team/piece.js';
import { BoardGround } from '../terrain/ground.js';
import { TerrainPicture, Tile } from '../terrain/pictures.js';
import { BoardStage, measureStage } from './board.js';
import { Effect } from './effects.js';
import { LanternPools, Unlit } from './light.js';
import { followThings, type Thing } from './things.js';

export { Rules } from '../board/rules.js';
export { Spot } from '../board/spot.js';
export { Token } from '../team/members.js';
export { chestPicture } from '../terrain/fixtures.js';
export { OwnPictures } from '../terrain/pictures.js';
export { HintTrail, TrailDot } from './marks.js';

interface CavesSceneProps {
  view: CavesView;
  events: readonly CavesEvent[];
  label: string;
  /** The team member with this letter is highlighted, and the board scrolls to keep that member in view. */
  chosen?: string;
  /** Each lantern lights the caves within this distance. If `light` is left out, the whole board is lit. */
  light?: number;
  raised?: boolean;
  onTap?(place: Place): void;
  onSwipe?(direction: Direction): void;
  /** This is called as the mouse moves. `place` is undefined if the mouse is outside the board. */
  onHover?(place: Place | undefined): void;
  children?: ComponentChildren;
}

/** To draw a board with other rules or other pictures, put the scene inside a provider of `Rules` or `OwnPictures`. */
export function CavesScene(props: CavesSceneProps): JSX.Element {
  const { view, events, label, chosen = '', light, raised, onTap, onSwipe, onHover, children } = props;
  const placeUnder = (event: PointerEvent): Place | undefined =>
    caveUnder(measureStage(event.currentTarget, view.terrain.length), event);
  const gestures = useGestures(
    (arrow) => onSwipe?.(directionOfArrow(arrow) ?? 'N'),
    (event) => {
      const place = placeUnder(event);
      if (place) onTap?.(place);
    },
  );
  return (
    <BoardStage
      terrain={view.terrain}
      label={label}
      follow={placeOf(view, chosen)}
      drag={onSwipe && 'swipe'}
      raised={raised}
      onPointerMove={(event) => event.pointerType === 'mouse' && onHover?.(placeUnder(event))}
      {...gestures}
    >
      <LanternPools team={view.team} radius={light} />
      <BoardGround terrain={view.terrain} board={view.board} />
      <LooseThings board={view.board} />
      {light !== undefined && <Unlit team={view.team} radius={light} />}
      {view.team.map((member) => (
        <Piece key={member.letter} view={view} member={member} events={events} chosen={member.letter === chosen} />
      ))}
      {children}
      {events.map((event, index) => (
        <Effect key={`${view.moves} ${index}`} event={event} />
      ))}
    </BoardStage>
  );
}

/** Draws whatever lies on the ground and can move, such as boulders. */
function LooseThings({ board }: { board: readonly string[] }): JSX.Element {
  const kinds = Object.entries(useContext(Rules).terrain).filter(([, { loose }]) => loose);
  const things = useRef<Record<string, readonly Thing[]>>({});
  const spots = kinds.flatMap(([kind, { sign }]) => {
    things.current[kind] = followThings(things.current[kind] ?? [], placesOf(board, sign));
    return things.current[kind].map(({ id, at }) => (
      <Spot key={`${kind} ${id}`} at={at} slides>
        <Tile kind={kind} />
      </Spot>
    ));
  });
  return <>{spots}</>;
}

/** Draws a board as one SVG element of any size, with no numbers and no motion. */
export function CavesMiniature({ view: { board, terrain, team } }: { view: CavesView }): JSX.Element {
  const [width, height] = [10 * (board[0]?.length ?? 0), 10 * board.length];
  const looseKinds = Object.entries(useContext(Rules).terrain).filter(([, { loose }]) => loose);
  return (
    <Drawing viewBox={`-2 -4 ${width + 4} ${height + 6}`}>
      <rect width={width} height={height} fill="var(--thumbnail-floor, var(--cave-floor))" />
      <svg width={width} height={height} overflow="visible" aria-hidden="true">
        <BoardGround terrain={terrain} board={board} />
      </svg>
      {looseKinds.flatMap(([kind, { sign }]) =>
        placesOf(board, sign).map(({ row, column }) => (
          <g key={`${row} ${column}`} transform={`translate(${10 * column} ${10 * row})`}>
            <TerrainPicture kind={kind} />
          </g>
        )),
      )}
      {team.map(
        ({ letter, at }) =>
          at && <MemberFigure key={letter} letter={letter} x={10 * at.column - 1.5} y={10 * at.row - 3} size={13} />,
      )}
    </Drawing>
  );
}
