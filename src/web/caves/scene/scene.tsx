import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { CavesEvent } from '../../../games/caves/rules/events.js';
import type { CavesView } from '../../../games/caves/rules/game.js';
import { placeOf } from '../../../games/caves/walk.js';
import { Piece } from '../team/piece.js';
import { OwnPictures, type Pictures } from '../terrain/pictures.js';
import { type BoardProps, BoardStage } from './board.js';
import { Effect } from './effects.js';
import { Lanterns, Unlit } from './light.js';
import { LooseThings } from './loose.js';

interface SceneProps extends Pick<BoardProps, 'label' | 'pointer'> {
  view: CavesView;
  /** What the last move did. */
  events: readonly CavesEvent[];
  /** The letter of the member who is marked, and kept in view. */
  chosen: string;
  /** For further kinds of cave, or in place of the usual ones. Pass the same object each time. */
  pictures?: Pictures;
  /** How many caves the lanterns reach. Without it the whole board is lit. */
  light?: number;
  /** Marks such as `Steps`, which lie under the members, and `Routes`, which lies over them. */
  children?: ComponentChildren;
}

/** A position of Caves, with the move that led to it acted out. The `Rules` context says what its signs mean. */
export function CavesScene({ view, events, chosen, pictures, light, children, ...stage }: SceneProps): JSX.Element {
  const inherited = useContext(OwnPictures);
  return (
    <OwnPictures.Provider value={pictures ?? inherited}>
      <BoardStage
        {...stage}
        terrain={view.terrain}
        board={view.board}
        follow={placeOf(view, chosen)}
        light={<Lanterns team={view.team} radius={light} />}
        dragPans
      >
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
    </OwnPictures.Provider>
  );
}
