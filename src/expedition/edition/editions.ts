import { checkArgument } from '../../core/arguments.js';
import { bookOf, type ExpeditionMod, type TraitBook } from '../battle/trait-book.js';
import type { ExpeditionView } from '../model/view.js';
import type { Edition } from './edition.js';
import { FIRST_EDITION } from './first.js';
import { SECOND_EDITION } from './second.js';

/** New descents are played by this version of the rules. No release had version 2 or 3, so those are not used. */
export const RULES_VERSION = 4;

/** This maps the version of the rules in a save to its edition. */
export const EDITIONS: ReadonlyMap<number, Edition> = new Map([
  [1, FIRST_EDITION],
  [RULES_VERSION, SECOND_EDITION],
]);

/** Returns the version of the rules that an observation shows. Throws `InputError`. */
export function rulesVersionOf({ difficulty, rungRules }: ExpeditionView): number {
  const [version = 0] =
    [...EDITIONS].find(([, edition]) => edition.rungRules(difficulty)[0]?.name === rungRules?.[0]?.name) ?? [];
  checkArgument(version > 0, 'The observation shows rules that this release does not have.');
  return version;
}

/**
 * Returns the TraitBook (all known traits) for the game in `view`. A mod's traits act differently in different versions
 * of the rules, so a forecast must use the book of the game's own version.
 */
export function bookFor(view: ExpeditionView, mod: ExpeditionMod | undefined): TraitBook {
  return bookOf(mod, EDITIONS.get(rulesVersionOf(view))?.seesEveryFall);
}
