// This folder is Tunnel in the browser, and this file tells the app how to open it. page.tsx puts the scene above the
// buttons. The scene draws the mine from scene/scenery/, and the miners from crew/.
import { Session } from '../../core/session.js';
import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { MineTunnel, type TunnelEvent } from '../../games/tunnel/rules/mine-tunnel.js';
import { titleOf } from '../../games/tunnel/wording.js';
import { calendarPage } from '../puzzle/calendar.js';
import { nextUnwonLevel } from '../puzzle/course.js';
import { usePuzzle, type WebPuzzle } from '../puzzle/model.js';
import { enter } from '../storage/open.js';
import { keepWinsIn } from '../storage/wins.js';
import type { WebGame } from '../ui/games.js';
import type { Sound } from '../ui/sound.js';
import { linkOf, PARAMETERS, setupOfLink } from './link.js';
import { TunnelCourse } from './new-game.js';
import { TunnelPage } from './page.js';

const SOUNDS: Readonly<Record<TunnelEvent['type'], Sound>> = {
  walked: 'step',
  entered: 'card',
  emerged: 'card',
  won: 'win',
};

/** The scene shows a custom tunnel's start and goal, so the title leaves them out. */
const definition: typeof tunnelDefinition = {
  ...tunnelDefinition,
  title: (setup) => titleOf(setup, `${setup.start.length} miners`),
};

const PUZZLE: WebPuzzle<MineTunnel> = {
  name: 'tunnel',
  definition,
  linkOf,
  enter: (game) => enter(tunnel, new Session(game)),
  soundOf: (event) => SOUNDS[event?.type ?? 'walked'],
};

export const tunnel: WebGame<MineTunnel> = {
  definition,
  parameters: PARAMETERS,
  keepEarnings: (save) => keepWinsIn(tunnelDefinition.kind, save),
  fromLink: (query) =>
    (query.hasAny(PARAMETERS) ? undefined : nextUnwonLevel(tunnelDefinition)) ?? new MineTunnel(setupOfLink(query)),
  linkOf: ({ setup }) => linkOf(setup),
  pages: { levels: () => <TunnelCourse />, calendar: (query) => calendarPage(tunnelDefinition, query) },
  Page: ({ session }) => <TunnelPage model={usePuzzle(PUZZLE, session)} like={session.game.setup} />,
};
