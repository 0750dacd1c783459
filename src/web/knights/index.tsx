import { Session } from '../../core/session.js';
import { KNIGHTS } from '../../games/knights/kind.js';
import type { KnightsRules } from '../../games/knights/model/rules.js';
import { progressOf, titleOf } from '../../games/knights/text/wording.js';
import { enter } from '../storage/import.js';
import type { WebGame } from '../ui/games.js';
import { gameOfLink, linkOf, PARAMETERS, resumes } from './link.js';
import { KnightsPage } from './page.js';

export const knights: WebGame<KnightsRules> = {
  kind: KNIGHTS,
  parameters: PARAMETERS,
  resumes,
  fromLink: gameOfLink,
  linkOf: ({ setup }) => linkOf(setup),
  titleOf: ({ setup }) => titleOf(setup),
  progressOf: (game) => progressOf(game.observe()),
  Page: ({ session }) => <KnightsPage session={session} onNewGame={(game) => enter(knights, new Session(game))} />,
};
