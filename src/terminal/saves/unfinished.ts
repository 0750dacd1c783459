import { basename } from 'node:path';
import { CATALOG, GAME_NAMES } from '../../catalog.js';
import type { GameDefinition } from '../../core/game.js';
import { capitalize } from '../../core/text/format.js';
import { listSaves } from './home.js';
import { tryReadSession, worthKeeping } from './slot.js';

/** A line of the opening menu. */
export interface Choice {
  readonly name: string;
  readonly about: string;
  readonly command: readonly string[];
}

/** The automatic saves that are worth going back to, the last played first. */
export async function* unfinishedGames(): AsyncGenerator<Choice, undefined> {
  for (const path of listSaves()) {
    const name = GAME_NAMES.find((each) => basename(path).startsWith(`${each}-`));
    if (!name) continue;
    const { kind, title, progress }: GameDefinition = await CATALOG[name].load();
    const session = tryReadSession(kind, path);
    if (!session || !worthKeeping(session)) continue;
    const about = `${title(session.game.setup)}: ${progress(session.observe())}`;
    yield { name: capitalize(name), about, command: [name, '--save', path] };
  }
}
