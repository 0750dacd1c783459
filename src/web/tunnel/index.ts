import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { MineTunnel, TUNNEL } from '../../games/tunnel/rules/mine-tunnel.js';
import { titleOf } from '../../games/tunnel/wording.js';
import { progressOf } from '../../puzzle/definition.js';
import { nextUnwonLevel } from '../puzzle/course.js';
import type { WebGame } from '../ui/games.js';
import { linkOf, PARAMETERS, setupOfLink } from './link.js';
import { TunnelCourse } from './new-game.js';
import { TunnelPage } from './page.js';

export const tunnel: WebGame<MineTunnel> = {
  kind: TUNNEL,
  parameters: PARAMETERS,
  fromLink: (query) =>
    (query.hasAny(PARAMETERS) ? undefined : nextUnwonLevel(tunnelDefinition)) ?? new MineTunnel(setupOfLink(query)),
  linkOf: ({ setup }) => linkOf(setup),
  titleOf: ({ setup }) => titleOf(setup),
  progressOf: (game) => progressOf(game.observe()),
  pages: { levels: TunnelCourse },
  Page: TunnelPage,
};
