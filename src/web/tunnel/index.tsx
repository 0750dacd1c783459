import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { MineTunnel, type TunnelEvent } from '../../games/tunnel/rules/mine-tunnel.js';
import { titleOf } from '../../games/tunnel/wording.js';
import { calendarPage } from '../puzzle/calendar.js';
import { usePuzzle, type WebPuzzle } from '../puzzle/model.js';
import { nextUnwonLevel } from '../storage/progress.js';
import { keepWinsIn } from '../storage/wins.js';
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

export const tunnel: WebPuzzle<MineTunnel> = {
  name: 'tunnel',
  // The scene shows a custom tunnel's start and goal, so the title leaves them out.
  definition: { ...tunnelDefinition, title: (setup) => titleOf(setup, `${setup.start.length} miners`) },
  soundOf: (event) => SOUNDS[event?.type ?? 'walked'],
  parameters: PARAMETERS,
  keepEarnings: (save) => keepWinsIn(tunnelDefinition.kind, save),
  fromLink: (query) =>
    (query.hasAny(PARAMETERS) ? undefined : nextUnwonLevel(tunnelDefinition)) ?? new MineTunnel(setupOfLink(query)),
  linkOf: ({ setup }) => linkOf(setup),
  pages: { levels: () => <TunnelCourse />, calendar: (query) => calendarPage(tunnelDefinition, query) },
  Page: ({ session }) => <TunnelPage model={usePuzzle(tunnel, session)} like={session.game.setup} />,
};
