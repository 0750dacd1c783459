import { InputError } from '../../core/errors.js';
import type { Save } from '../../core/save.js';
import { playedWith } from '../../mod-support/identity.js';
import type { LoadedMod } from './load.js';

/**
 * A game may be played on with an edited mod, but a teacher's review needs the exact text that it was last played with.
 * A save with no fingerprint is matched by the mod's name alone. Throws `InputError`.
 */
export function checkModForMarking({ setup }: Save, loaded: LoadedMod | undefined): void {
  const { modFingerprint } = playedWith(setup);
  if (!loaded || !modFingerprint || modFingerprint === loaded.mod.fingerprint) return;
  throw new InputError(
    `this game was played with another mod than ${loaded.file.path}, or another version of it. Give --mod the file that it was played with, under any name.`,
  );
}
