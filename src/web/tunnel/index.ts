import { progressOf } from '../../core/puzzle.js';
import { MineTunnel, TUNNEL } from '../../games/tunnel/mine-tunnel.js';
import { titleOf } from '../../games/tunnel/wording.js';
import type { WebGame } from '../shell/games.js';
import { linkOf, PARAMETERS, setupOfLink } from './link.js';
import { TunnelPage } from './page.js';

export const tunnel: WebGame<MineTunnel> = {
  kind: TUNNEL,
  parameters: PARAMETERS,
  fromLink: (query) => new MineTunnel(setupOfLink(query)),
  linkOf: ({ setup }) => linkOf(setup),
  titleOf: ({ setup }) => titleOf(setup),
  progressOf: (game) => progressOf(game.observe()),
  Page: TunnelPage,
};
