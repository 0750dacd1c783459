import { fingerprint } from '../../core/dice.js';
import type { Game } from '../../core/game.js';
import { Session } from '../../core/session.js';
import type { PlayFlags } from '../io/flags.js';
import { interactive } from '../io/output.js';
import { exitOnSignals } from '../io/signals.js';
import type { GameRequest, SaveSlot } from './slot.js';

/** Opens or starts the game that the flags ask for. A piped game keeps nothing unless it is told to. */
export async function openGame<G extends Game>(request: GameRequest<G>, flags: PlayFlags): Promise<SaveSlot<G>> {
  exitOnSignals();
  const { save, resume } = flags;
  if (save === undefined && !interactive && !resume)
    return { session: new Session(request.fresh()), adopt: () => undefined };

  const { AutomaticSave } = await import('./automatic.js');
  if (save === undefined) {
    const begun = flags.new || resume ? undefined : await findWanted(request);
    if (begun) return new AutomaticSave({ ...request, hasSetup: false }, { path: begun });
    return new AutomaticSave(request, resume ? 'latest' : flags.new || request.hasSetup ? 'none' : 'unfinished');
  }
  // The opening menu names an automatic save by its path, and it must stay one.
  const family = flags.new ? undefined : (await import('./home.js')).familyOf(save);
  if (family) return new AutomaticSave({ ...request, family: () => family }, { path: save });
  return new (await import('./named.js')).NamedSave(save, request, flags.new ?? false);
}

async function findWanted<G extends Game>({ kind, family, isWanted }: GameRequest<G>): Promise<string | undefined> {
  if (!isWanted) return undefined;
  const [{ listSaves }, { tryReadSession }] = await Promise.all([import('./home.js'), import('./slot.js')]);
  return listSaves(`${family?.() ?? kind.name}-`).find((path) => {
    const session = tryReadSession(kind, path);
    return session && isWanted(session);
  });
}

/** A mod's automatic saves are kept apart, so that no game without it tries to resume them. */
export function familyOfMod(game: string, mod: string): string {
  return `mod-${fingerprint(mod)}-${game}`;
}
