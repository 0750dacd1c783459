import { cavesDefinition } from '../../games/caves/definition.js';
import { CAVES, CavesGame } from '../../games/caves/rules/game.js';
import { titleOf } from '../../games/caves/text/wording.js';
import { progressOf } from '../../puzzle/definition.js';
import { nextUnwonLevel } from '../puzzle/course.js';
import type { WebGame } from '../ui/games.js';
import { Editor } from './editor/editor.js';
import { linkOf, PARAMETERS, setupOfLink } from './link.js';
import { CavesCourse } from './new-game.js';
import { CavesPage } from './page.js';

export const caves: WebGame<CavesGame> = {
  kind: CAVES,
  parameters: PARAMETERS,
  fromLink: (query) =>
    (query.hasAny(PARAMETERS) ? undefined : nextUnwonLevel(cavesDefinition)) ?? new CavesGame(setupOfLink(query)),
  linkOf: ({ setup }) => linkOf(setup),
  titleOf: ({ setup }) => titleOf(setup),
  progressOf: (game) => progressOf(game.observe()),
  pages: { levels: CavesCourse, editor: Editor },
  Page: CavesPage,
};
