import { fingerprint } from '../../core/dice.js';

/** A mod's automatic saves are kept apart, so that no game without it tries to resume them. */
export function familyOfMod(game: string, mod: string): string {
  return `mod-${fingerprint(mod)}-${game}`;
}
