// This folder has what every game needs in order to accept a mod. (`src/mod` runs a mod's file.)
//
// A save never holds a mod's code or its path. It holds the mod's name and a fingerprint (a hash) of its text, and the
// player must supply the mod again. This file writes those two fields, and compares them with the supplied mod.

import * as v from 'valibot';
import { InputError } from '../core/errors.js';
import type { Game, GameKind } from '../core/game.js';
import { tidyTitle } from '../core/origin.js';
import type { Save } from '../core/save.js';
import { quote } from '../core/text/format.js';
import { checkInMod } from './checks.js';

/** A save gets this name if a program passes a mod with no name. `checkMod` accepts it as a match for any mod. */
const UNNAMED_MOD = 'unnamed';

export interface ModIdentity {
  readonly name?: string;
  /** A hash of the mod's file. It is missing if a program passes the mod as an object, with no file. */
  readonly fingerprint?: string;
}

interface ModStamp {
  readonly mod?: string;
  readonly modFingerprint?: string;
}

const stampSchema = v.object({ mod: v.string(), modFingerprint: v.optional(v.string()) });

/** Returns a mod's name in the form that a save can hold. Throws `ModError`. */
export function nameOfMod({ name = '' }: ModIdentity): string {
  checkInMod(typeof name === 'string', 'name', "a mod's name must be text.");
  return tidyTitle(name) || UNNAMED_MOD;
}

/** Reads the mod's name and fingerprint from a stored setup that has not been checked yet. */
export function playedWith(setup: unknown): ModStamp {
  return v.is(stampSchema, setup) ? setup : {};
}

export function modOf({ setup }: Pick<Save, 'setup'>): string | undefined {
  return playedWith(setup).mod;
}

/** Returns a `GameKind` that opens only saves made with `mod`, or only saves without a mod if `mod` has no name. */
export function kindWithMod<G extends Game>(kind: GameKind<G>, mod: ModIdentity): GameKind<G> {
  return {
    ...kind,
    admit: (setup) => admitMod(setup, mod),
    replayFault: mod.name && 'the mod has changed, or the save is damaged',
  };
}

/** Returns the fields that name the mod in a game's setup. Throws `InputError` if the setup names another mod. */
export function stampOfMod(setup: ModStamp, mod: ModIdentity): ModStamp {
  if (setup.mod) admitMod(setup, mod);
  if (!mod.name) return {};
  const modFingerprint = mod.fingerprint ?? setup.modFingerprint;
  return { mod: setup.mod ?? mod.name, ...(modFingerprint && { modFingerprint }) };
}

/** Throws `InputError` unless the save's mod has the same name as the given mod, or the same file contents. */
function admitMod(setup: unknown, { name, fingerprint }: ModIdentity): void {
  const { mod, modFingerprint } = playedWith(setup);
  if (!fingerprint || fingerprint !== modFingerprint) checkMod(mod, name);
}

/** Throws `InputError` unless both names are of the same mod, or both are missing. */
export function checkMod(played: string | undefined, given: string | undefined): void {
  if (played === given || (played && given && [played, given].includes(UNNAMED_MOD))) return;
  if (!played) throw new InputError('this game is played with no mod. Leave out --mod to open it.');
  const which = played === UNNAMED_MOD ? 'a mod' : `the mod ${quote(played)}`;
  throw new InputError(`this game needs ${which}${given ? `, not ${quote(given)}` : ''}. Give its file with --mod.`);
}
