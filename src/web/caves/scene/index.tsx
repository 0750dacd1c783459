/**
 * This is the public scene of Caves, which is all that another part of the app may import from this game.
 * `CavesScene` draws any observation and acts out the events that led to it. It fills the grid cell that it is put in.
 * The scene is a stack of layers: the light, the ground, the boulders, the members, the caller's marks and the effects.
 * `CavesMiniature` draws the same observation as one small, still picture.
 */
import type { ComponentChildren, JSX } from 'preact';
import type { Direction, Place } from '../../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../../games/caves/rules/events.js';
import type { CavesView } from '../../../games/caves/rules/game.js';
import { directionOfArrow } from '../../../games/caves/rules/moves.js';
import { placeOf } from '../../../games/caves/walk.js';
import { useGestures } from '../../puzzle/gestures.js';
import { caveUnder } from '../board/hit-test.js';
import { Piece } from '../team/piece.js';
import { BoardGround } from '../terrain/ground.js';
import { BoardStage, measureStage } from './board.js';
import { Effect } from './effects.js';
import { LanternPools, Unlit } from './light.js';
import { LooseThings } from './loose.js';

export { Rules } from '../board/rules.js';
export { Spot } from '../board/spot.js';
export { Token } from '../team/members.js';
export { chestPicture } from '../terrain/fixtures.js';
export { OwnPictures } from '../terrain/pictures.js';
export { TrailDot } from './marks.js';
export { CavesMiniature } from './miniature.js';

interface CavesSceneProps {
  view: CavesView;
  events: readonly CavesEvent[];
  label: string;
  /** The member with this letter is marked and kept in view. */
  chosen?: string;
  /** The lanterns light this many caves around them. If it is left out, the whole board is lit. */
  light?: number;
  raised?: boolean;
  onTap?(place: Place): void;
  onSwipe?(direction: Direction): void;
  /** This is called as the mouse moves, with no place if the mouse is beside the board. */
  onHover?(place: Place | undefined): void;
  /** The children are marks on the board, such as a `Spot`. */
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
