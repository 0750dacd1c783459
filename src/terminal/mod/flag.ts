import type { LoadedMod, ModUse } from './load.js';

export interface ModFlag {
  readonly mod?: string;
  readonly json?: boolean;
}

/** The one way by which the command comes to run a mod. Throws `InputError`. */
export async function modOfFlags({ mod, json }: ModFlag, game: ModUse): Promise<LoadedMod | undefined> {
  return mod === undefined ? undefined : (await import('./load.js')).loadMod(mod, game, json);
}
