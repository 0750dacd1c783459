import { InputError } from '../../core/errors.js';
import { blameMod } from '../../mod/blame.js';
import { ModGuard } from '../../mod/guard.js';
import { changesCaves, type ModFile, type ModFunction, runMod } from '../../mod/run.js';
import type { WebMod } from '../ui/mod.js';

/** `underhall web --mod` serves either the compiled mod, or the reasons why it would not compile. */
type Served = { file: ModFile; body: ModFunction } | { problems: readonly string[] };

/** Loads and runs the mod at `address`. The page and each worker thread call this. Throws `InputError`. */
export async function loadMod(address: string): Promise<WebMod> {
  const served: Served = await import(/* @vite-ignore */ address);
  if ('problems' in served) throw new InputError(served.problems);
  const blame = (error: unknown): string => blameMod(error, served.file, address);
  try {
    const mod = await runMod(served.file, served.body, new ModGuard(() => performance.now(), false));
    const games = [changesCaves(mod) && 'caves', mod.traits && 'expedition'] as const;
    return { mod, games: games.flatMap((game) => game || []), address, blame };
  } catch (error) {
    throw new InputError(blame(error));
  }
}
