import type { Game } from '../../core/game.js';
import { Session } from '../../core/session.js';
import type { PlayFlags } from '../flags.js';
import { exitOnSignals } from '../signals.js';
import type { GameRequest, Keeper } from './keeper.js';

/** Opens or starts the game that the flags ask for. */
export async function openGame<G extends Game>(request: GameRequest<G>, flags: PlayFlags): Promise<Keeper<G>> {
  exitOnSignals();
  if (flags.save !== undefined)
    return new (await import('./named.js')).NamedSave(flags.save, request, flags.new ?? false);
  return { session: new Session(request.fresh()), adopt: () => undefined };
}
