// What every game's mods share: their names in saves, and the checks that plain JavaScript gets from no compiler.

import { type Clue, InputError, ModError } from './errors.js';
import { tidyTitle } from './origin.js';
import { list, quote } from './text/format.js';

/** Stands for a mod that a program passed with no name. It may be any mod. */
const UNNAMED_MOD = 'unnamed';

/** A mod's name as a save will hold it and give it back. Throws `ModError`. */
export function nameOfMod({ name = '' }: { readonly name?: string }): string {
  checkInMod(typeof name === 'string', 'name', "a mod's name must be text.");
  return tidyTitle(name) || UNNAMED_MOD;
}

/** Throws `InputError` unless a game that was played with one mod, or none, can go on with the other. */
export function checkMod(played: string | undefined, given: string | undefined): void {
  if (played === given || (played && given && [played, given].includes(UNNAMED_MOD))) return;
  if (!played) throw new InputError('this game is played with no mod. Leave out --mod to open it.');
  const which = played === UNNAMED_MOD ? 'a mod' : `the mod ${quote(played)}`;
  throw new InputError(`this game needs ${which}${given ? `, not ${quote(given)}` : ''}. Give its file with --mod.`);
}

/** A misspelt field would otherwise do nothing, in silence. `types` are as `typeof` names them. Throws `ModError`. */
export function checkFields(given: object, types: Readonly<Record<string, string>>, what: string): void {
  for (const [field, value] of Object.entries(given)) {
    const known = Object.hasOwn(types, field);
    checkInMod(known, field, `${what} has no use for ${quote(field)}. It may have ${list(Object.keys(types))}.`);
    const fits = value === undefined || typeof value === types[field];
    checkInMod(fits, field, `in ${what}, ${field} must be of type ${types[field]}, not ${typeof value}.`);
  }
}

/** Throws `ModError` unless the condition holds. */
export function checkInMod(condition: unknown, clue: Clue, problem: string): asserts condition {
  if (!condition) throw new ModError(problem, clue);
}
