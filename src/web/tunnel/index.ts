import { progressOf } from '../../core/puzzle.js';
import { tunnelKit } from '../../games/tunnel/kit.js';
import { MineTunnel, TUNNEL } from '../../games/tunnel/mine-tunnel.js';
import { titleOf } from '../../games/tunnel/wording.js';
import { nextUnwonLevel } from '../puzzle/course.js';
import type { WebGame } from '../shell/games.js';
import { linkOf, PARAMETERS, setupOfLink } from './link.js';
import { TunnelCourse } from './new-game.js';
import { TunnelPage } from './page.js';

export const tunnel: WebGame<MineTunnel> = {
  kind: TUNNEL,
  parameters: PARAMETERS,
  fromLink: (query) =>
    (query.hasAny(PARAMETERS) ? undefined : nextUnwonLevel(tunnelKit)) ?? new MineTunnel(setupOfLink(query)),
  linkOf: ({ setup }) => linkOf(setup),
  titleOf: ({ setup }) => titleOf(setup),
  progressOf: (game) => progressOf(game.observe()),
  pages: { levels: TunnelCourse },
  Page: TunnelPage,
};
