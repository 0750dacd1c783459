import { Session } from '../../core/session.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { KNIGHTS, KnightsGame } from '../../games/knights/game.js';
import { progressOf, titleOf } from '../../games/knights/wording.js';
import type { WebGame } from '../shell/games.js';
import { anySeed } from '../shell/query.js';
import { enter } from '../storage/import.js';
import { linkOf } from './link.js';
import { KnightsPage } from './page.js';

export const knights: WebGame<KnightsGame> = {
  kind: KNIGHTS,
  parameters: ['seed'],
  fromLink: (query) => new KnightsGame(CSVGameData.parse(), { seed: query.text('seed') ?? anySeed() }),
  linkOf: ({ setup }) => linkOf(setup),
  titleOf: ({ setup }) => titleOf(setup),
  progressOf: (game) => progressOf(game.observe()),
  Page: ({ session }) => KnightsPage({ session, onNewGame: (game) => enter(knights, new Session(game)) }),
};
