// This folder stores games on the disk: either in the file that `--save` names, or automatically in the player's data
// folder. Both classes implement `SaveSlot`, and both write each move to the file before the move is shown.

import { fingerprint } from '../../core/dice.js';
import type { Game } from '../../core/game.js';
import { Session } from '../../core/session.js';
import type { PlayFlags } from '../io/flags.js';
import { interactive } from '../io/output.js';
import { exitOnSignals } from '../io/signals.js';
import type { GameRequest, SaveSlot } from './slot.js';

/** Opens or starts the game that the flags ask for. With piped input or output, only --save or --resume saves it. */
export async function openGame<G extends Game>(request: GameRequest<G>, flags: PlayFlags): Promise<SaveSlot<G>> {
  exitOnSignals();
  if (interactive || flags.save !== undefined || flags.resume)
    return (await import('./automatic.js')).openStoredGame(request, flags);
  return { session: new Session(request.fresh()), adopt: () => undefined };
}

/** Returns the file name prefix for a mod's automatic saves, so that a game without the mod never resumes them. */
export function familyOfMod(game: string, mod: string): string {
  return `mod-${fingerprint(mod)}-${game}`;
}
