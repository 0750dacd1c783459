// A mod is plain JavaScript, so no compiler checks it. These functions find its mistakes when it is loaded or run.

import { list, quote } from '../core/text/format.js';

/** A clue helps to find the line of a mistake in a mod. It is a word in the file, or a function or class from it. */
export type Clue = string | object;

/** A mistake that the game finds in a mod. The stack trace may not include the mod, so `clue` locates the line. */
export class ModError extends Error {
  override readonly name = 'ModError';
  readonly clue: Clue | undefined;

  constructor(problem: string, clue: Clue | undefined) {
    super(problem);
    this.clue = clue;
  }
}

export function checkInMod(condition: unknown, clue: Clue, problem: string): asserts condition {
  if (!condition) throw new ModError(problem, clue);
}

/**
 * Throws `ModError` if an object has an unknown field or a field of the wrong type. Without this check, a misspelt
 * field would silently do nothing. `types` gives the result of `typeof` for each field that is allowed.
 */
export function checkFields(given: object, types: Readonly<Record<string, string>>, what: string): void {
  for (const [field, value] of Object.entries(given)) {
    const known = Object.hasOwn(types, field);
    checkInMod(known, field, `${what} has no use for ${quote(field)}. It may have ${list(Object.keys(types))}.`);
    const fits = value === undefined || typeof value === types[field];
    checkInMod(fits, field, `in ${what}, ${field} must be of type ${types[field]}, not ${typeof value}.`);
  }
}
