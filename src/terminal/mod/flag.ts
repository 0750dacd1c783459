import type { LoadedMod, ModUse } from './load.js';

export interface ModFlag {
  readonly mod?: string;
}

/** The one way by which the command comes to run a mod. Throws `InputError`. */
export async function modOfFlags({ mod }: ModFlag, game: ModUse): Promise<LoadedMod | undefined> {
  return mod === undefined ? undefined : (await import('./load.js')).loadMod(mod, game);
}
