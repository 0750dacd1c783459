import { Session } from '../../core/session.js';
import { cavesDefinition } from '../../games/caves/definition.js';
import type { CavesEvent } from '../../games/caves/rules/events.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { optionsLike } from '../../games/caves/rules/setup.js';
import { nextUnwonLevel } from '../puzzle/course.js';
import { usePuzzle, type WebPuzzle } from '../puzzle/model.js';
import { enter } from '../storage/import.js';
import type { WebGame } from '../ui/games.js';
import type { Sound } from '../ui/sound.js';
import { linkOf, PARAMETERS, setupOfLink } from './board/link.js';
import { editorPage } from './editor/editor.js';
import { CavesCourse } from './new-game.js';
import { CavesPage } from './page.js';

const SOUNDS: Readonly<Record<CavesEvent['type'], Sound>> = {
  stepped: 'step',
  cleared: 'dig',
  marked: 'jump',
  teleported: 'jump',
  pressed: 'card',
  pushed: 'dig',
  jumped: 'jump',
  fell: 'fall',
  won: 'win',
};

const PUZZLE: WebPuzzle<CavesGame> = {
  name: 'caves',
  definition: cavesDefinition,
  linkOf,
  enter: (game) => void enter(caves, new Session(game)),
  soundOf: (event) => SOUNDS[event?.type ?? 'stepped'],
};

export const caves: WebGame<CavesGame> = {
  definition: cavesDefinition,
  parameters: PARAMETERS,
  fromLink: (query) =>
    (query.hasAny(PARAMETERS) ? undefined : nextUnwonLevel(cavesDefinition)) ?? new CavesGame(setupOfLink(query)),
  linkOf: ({ setup }) => linkOf(setup),
  pages: { levels: () => <CavesCourse />, editor: editorPage },
  Page({ session }) {
    const { setup } = session.game;
    return (
      <CavesPage
        model={usePuzzle(PUZZLE, session)}
        like={optionsLike(setup, '')}
        custom={!setup.preset && !setup.level}
        charted={setup.charted ?? false}
      />
    );
  },
};
