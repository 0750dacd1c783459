import { progressOf } from '../../core/puzzle.js';
import { CAVES, CavesGame } from '../../games/caves/game.js';
import { titleOf } from '../../games/caves/wording.js';
import type { WebGame } from '../shell/games.js';
import { linkOf, PARAMETERS, setupOfLink } from './link.js';
import { CavesPage } from './page.js';

export const caves: WebGame<CavesGame> = {
  kind: CAVES,
  parameters: PARAMETERS,
  fromLink: (query) => new CavesGame(setupOfLink(query)),
  linkOf: ({ setup }) => linkOf(setup),
  titleOf: ({ setup }) => titleOf(setup),
  progressOf: (game) => progressOf(game.observe()),
  Page: CavesPage,
};
