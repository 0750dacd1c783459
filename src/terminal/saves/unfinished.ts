import { basename } from 'node:path';
import type { Game, GameKind } from '../../core/game.js';
import { capitalize } from '../../core/text/format.js';
import { cavesDefinition } from '../../games/caves/definition.js';
import { KNIGHTS } from '../../games/knights/kind.js';
import { progressOf as progressOfKnights, titleOf } from '../../games/knights/wording.js';
import { tunnelDefinition } from '../../games/tunnel/definition.js';
import { progressOf } from '../../puzzle/definition.js';
import { listSaves } from './home.js';
import { tryReadSession, worthKeeping } from './slot.js';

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
      offer(
        path,
        cavesDefinition.kind,
        (game) => `${cavesDefinition.title(game.setup)}: ${progressOf(game.observe())}`,
      ) ??
      offer(
        path,
        tunnelDefinition.kind,
        (game) => `${tunnelDefinition.title(game.setup)}: ${progressOf(game.observe())}`,
      ) ??
      offer(path, KNIGHTS, (game) => `${titleOf(game.setup)}: ${progressOfKnights(game.observe())}`);
    if (choice) yield choice;
  }
}

function offer<G extends Game>(path: string, kind: GameKind<G>, describe: (game: G) => string): Choice | undefined {
  const session = basename(path).startsWith(`${kind.name}-`) ? tryReadSession(kind, path) : undefined;
  if (!session || !worthKeeping(session)) return undefined;
  return { name: capitalize(kind.name), about: describe(session.game), command: [kind.name, '--save', path] };
}
