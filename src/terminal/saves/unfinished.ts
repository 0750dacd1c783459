import { basename } from 'node:path';
import type { Game, GameKind } from '../../core/game.js';
import { progressOf } from '../../core/puzzle.js';
import { capitalize } from '../../core/text.js';
import { cavesKit } from '../../games/caves/kit.js';
import { KNIGHTS } from '../../games/knights/kind.js';
import { progressOf as progressOfKnights, titleOf } from '../../games/knights/wording.js';
import { tunnelKit } from '../../games/tunnel/kit.js';
import { listSaves } from './home.js';
import { tryReadSession, worthKeeping } from './keeper.js';

/** A line of the opening menu. */
export interface Choice {
  readonly name: string;
  readonly about: string;
  readonly command: readonly string[];
}

/** The automatic saves that are worth going back to, the last played first. */
export function* unfinishedGames(): Generator<Choice, undefined> {
  for (const path of listSaves()) {
    const choice =
      offer(path, cavesKit.kind, (game) => `${cavesKit.title(game.setup)}: ${progressOf(game.observe())}`) ??
      offer(path, tunnelKit.kind, (game) => `${tunnelKit.title(game.setup)}: ${progressOf(game.observe())}`) ??
      offer(path, KNIGHTS, (game) => `${titleOf(game.setup)}: ${progressOfKnights(game.observe())}`);
    if (choice) yield choice;
  }
}

function offer<G extends Game>(path: string, kind: GameKind<G>, describe: (game: G) => string): Choice | undefined {
  const session = basename(path).startsWith(`${kind.name}-`) ? tryReadSession(kind, path) : undefined;
  if (!session || !worthKeeping(session)) return undefined;
  return { name: capitalize(kind.name), about: describe(session.game), command: [kind.name, '--save', path] };
}
