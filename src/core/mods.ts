// What every game's mods share: their names in saves, and the checks that plain JavaScript gets from no compiler.

import * as v from 'valibot';
import { type Clue, InputError, ModError } from './errors.js';
import { type Origin, tidyTitle } from './origin.js';
import { list, quote } from './text/format.js';

/** Stands for a mod that a program passed with no name. It may be any mod. */
const UNNAMED_MOD = 'unnamed';

/** A mod's name as a save will hold it and give it back. Throws `ModError`. */
export function nameOfMod({ name = '' }: { readonly name?: string }): string {
  checkInMod(typeof name === 'string', 'name', "a mod's name must be text.");
  return tidyTitle(name) || UNNAMED_MOD;
}

/** What a game knows of the mod that it is given. */
export interface ModIdentity {
  readonly name?: string;
  /** Of the text of its file. A mod that a program passes has none. */
  readonly fingerprint?: string;
}

/** What a setup says of its mod. */
type PlayedWith = Pick<Origin, 'mod' | 'modFingerprint'>;

const playedWithSchema = v.object({ mod: v.string(), modFingerprint: v.optional(v.string()) });

/** Reads those fields of a stored setup, which has not been checked yet. */
export function playedWith(setup: unknown): PlayedWith {
  return v.is(playedWithSchema, setup) ? setup : {};
}

/** A game goes on with a mod of the same text under any name, or of the same name with any text. Throws `InputError`. */
export function admitMod(setup: unknown, { name, fingerprint }: ModIdentity): void {
  const { mod, modFingerprint } = playedWith(setup);
  if (!fingerprint || fingerprint !== modFingerprint) checkMod(mod, name);
}

/** The fields by which a game's setup names its mod. The fingerprint is that of the latest text. Throws `InputError`. */
export function stampOfMod(setup: PlayedWith, mod: ModIdentity): PlayedWith {
  if (setup.mod) admitMod(setup, mod);
  if (!mod.name) return {};
  const modFingerprint = mod.fingerprint ?? setup.modFingerprint;
  return { mod: setup.mod ?? mod.name, ...(modFingerprint && { modFingerprint }) };
}

/** Throws `InputError` unless the two are names of one mod, or there is no mod at all. */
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
