import type { LoadedMod, ModUse } from './load.js';

export interface ModFlag {
  readonly mod?: string;
  readonly json?: boolean;
}

/** Loads the mod that `--mod` names, if any. The command runs a mod in no other way. Throws `InputError`. */
export async function modOfFlags({ mod, json }: ModFlag, game: ModUse): Promise<LoadedMod | undefined> {
  return mod === undefined ? undefined : (await import('./load.js')).loadMod(mod, game, json);
}
