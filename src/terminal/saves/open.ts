// This folder stores games on the disk. A game is kept either in the file that `--save` names, or automatically in the
// player's data folder. Both ways are a `SaveSlot`, and both write each move to the file before the move is shown.

import { fingerprint } from '../../core/dice.js';
import type { Game } from '../../core/game.js';
import { Session } from '../../core/session.js';
import type { PlayFlags } from '../io/flags.js';
import { interactive } from '../io/output.js';
import { exitOnSignals } from '../io/signals.js';
import type { GameRequest, SaveSlot } from './slot.js';

/** Opens or starts the game that the flags ask for. A piped game is not saved unless a flag asks for that. */
export async function openGame<G extends Game>(request: GameRequest<G>, flags: PlayFlags): Promise<SaveSlot<G>> {
  exitOnSignals();
  if (interactive || flags.save !== undefined || flags.resume)
    return (await import('./automatic.js')).openStoredGame(request, flags);
  return { session: new Session(request.fresh()), adopt: () => undefined };
}

/** Returns the family of a mod's automatic saves. They are kept apart, so that a game with no mod never resumes one. */
export function familyOfMod(game: string, mod: string): string {
  return `mod-${fingerprint(mod)}-${game}`;
}
