import type { LoadedMod, ModUse } from './load.js';

export interface ModFlag {
  readonly mod?: string;
  readonly json?: boolean;
}

/** Loads the mod that `--mod` names, if any. No mod ever runs without that flag. Throws `InputError`. */
export async function modOfFlags({ mod, json }: ModFlag, game: ModUse): Promise<LoadedMod | undefined> {
  return mod === undefined ? undefined : (await import('./load.js')).loadMod(mod, game, json);
}
