// This folder is Knights in the browser. classic/ and campaign/ each hold the screens and the keys of one set of rules,
// and common/ holds what they share. The pictures are in figures/, fortunes/ and scenery/, and scene/ puts them
// together into portraits and battles. The rules settle a fight at once, and the screen then plays its events back.

import { useMemo } from 'preact/hooks';
import { Session } from '../../core/session.js';
import { knightsDefinition, startGame } from '../../games/knights/definition.js';
import type { KnightsRules, RulesName } from '../../games/knights/model/rules.js';
import { isOfOwnRoster } from '../../games/knights/own-roster.js';
import { enter } from '../storage/open.js';
import type { WebGame } from '../ui/games.js';
import { download } from '../ui/transfer.js';
import { CampaignScreens } from './campaign/screen.js';
import { ClassicScreens } from './classic/screen.js';
import { filesOfGame } from './earlier-files.js';
import { gameOfLink, linkOf, PARAMETERS, resumes } from './link.js';
import { ownRoster, withOwnXp } from './own-roster.js';
import { KnightsPage, type KnightsPageProps } from './page.js';

const VIEWS = { classic: ClassicScreens, campaign: CampaignScreens } satisfies Record<RulesName, unknown>;

export const knights: WebGame<KnightsRules> = {
  definition: knightsDefinition,
  parameters: PARAMETERS,
  resumes,
  refresh: withOwnXp,
  async keepEarnings(save) {
    ownRoster.carryOver(save);
    return true;
  },
  fromLink: gameOfLink,
  linkOf: ({ setup }) => linkOf(setup),
  Page: ({ session }) => <KnightsPage {...useMemo(() => connect(session), [session])} />,
};

/** Makes the view for the session's rules. The page is given data and callbacks, and never the session. */
function connect(session: Session<KnightsRules>): KnightsPageProps {
  const { seed, title, rules, lord } = session.game.setup;
  if (isOfOwnRoster(session.game)) ownRoster.follow(session);
  return {
    view: new VIEWS[rules ?? 'classic'](session),
    origin: { seed, title, rules, lord },
    findFiles: () => filesOfGame(session.game),
    onDownload: () => download('knights.save', session.save()),
    onNewGame: (...choice) => enter(knights, new Session(startGame(...choice))),
  };
}
