import leven from 'leven';
import type { Refusal } from '../../../core/game.js';
import { list, quote } from '../../../core/text/format.js';
import { checkFields, checkInMod, ModError } from '../../../mod-support/checks.js';
import { Cave, type CaveKind } from './cave.js';
import { Character } from './character.js';
import { type Letter, placeFor, type Role, TEAM, type TeamPlace } from './team.js';
import { HIDDEN_TELEPORT, isBuiltIn, TERRAIN, type Terrain } from './terrain.js';

/** A mod adds members, terrain or boards to Caves. A file for `--mod` has this object as its default export. */
export interface CavesMod {
  /** Saves call the mod by this name. On the command line, the default is the file's name. */
  readonly name?: string;
  /** @internal The front ends add this fingerprint of the mod's file. */
  readonly fingerprint?: string;
  /** A class under A, M or F takes that member's place. Under any other capital letter it joins the team. */
  readonly cast?: Partial<Record<Letter, Role>>;
  /** These are new kinds of cave. Each key is the value that `cave.kind` holds for that terrain. */
  readonly terrain?: Readonly<Record<string, ModTerrain>>;
  /** This is the text of a board file. The front ends play it unless they are asked for another game. */
  readonly boards?: string;
}

/** A mod describes each new kind of cave like this. Only the sign is needed. */
export type ModTerrain = Pick<Terrain, 'sign' | 'note' | 'picture' | 'loose' | 'objection' | 'arrive'> &
  Partial<Pick<Terrain, 'name' | 'rule' | 'tone'>>;

const TERRAIN_FIELDS = {
  sign: 'string',
  name: 'string',
  rule: 'string',
  note: 'string',
  tone: 'string',
  picture: 'string',
  loose: 'boolean',
  objection: 'function',
  arrive: 'function',
} satisfies Record<keyof ModTerrain, string>;

/** A sign may be any visible ASCII character, except those that mean something else in a board file or a link. */
const POSSIBLE_SIGN = /^(?![a-z0;/-])[!-~]$/;
/** This pattern finds code such as `this.#left--`, `this.#bag.left = 2`, `this.#keys.push(key)` or `++this.#steps`. */
const CHANGE_OF_PRIVATE =
  /this\.(#\w+)[\w.[\]]*?(?:\s*(?:\+\+|--|[-+*/%|&?]*=(?!=))|\.(?:push|pop|shift|splice|add|set|delete)\()|(?:\+\+|--)this\.(#\w+)/;
const TONES: readonly string[] = ['blue', 'green', 'orange', 'purple', 'gold'];

/** Returns the usual team, with the mod's classes in it. Throws `ModError`. */
export function teamOf(mod: CavesMod): TeamPlace[] {
  const { cast = {}, fingerprint } = mod;
  checkInMod(isObject(cast), 'cast', 'cast must be an object, such as { A: Leaper }.');
  const team: Record<Letter, TeamPlace> = { ...TEAM };
  for (const [letter, role] of Object.entries(cast)) {
    const word = `${letter}:`;
    const isFreeLetter = /^[A-NP-Z]$/.test(letter);
    checkInMod(isFreeLetter, word, `a key of cast is one capital letter, and O is a pit: not ${quote(letter)}.`);
    checkInMod(role?.prototype instanceof Character, word, `cast.${letter} must be a class that extends Character.`);
    const tone = team[letter]?.tone ?? (Object.keys(team).length % 2 ? 'purple' : 'gold');
    const place = placeFor(role, tone);
    checkInMod(place.sign === letter, role, `${role.name} is cast as ${letter}, so he needs: letter = '${letter}'`);
    checkInMod(isText(place.name), role, `${role.name} needs a name: name = '${role.name}'`);
    const areText = [place.rule, place.picture].every((text) => text === undefined || isText(text));
    checkInMod(areText, role, `the rule and the picture of ${role.name} must be text.`);
    checkSpelling(role);
    if (!fingerprint) checkPrivateFields(role);
    // Every board needs an A. It needs no other member, because the levels and the generator know nothing of the mod.
    team[letter] = { ...place, role: checkedRole(role), limit: letter === 'A' ? 'exactly one' : 'at most one' };
  }
  return Object.values(team);
}

function checkSpelling(role: Role): void {
  for (const method of Object.getOwnPropertyNames(role.prototype).filter((name) => !(name in Character.prototype))) {
    const meant = HOOKS.find((name) => leven(name.toLowerCase(), method.toLowerCase()) <= 1);
    checkInMod(!meant, method, `${method} is never called. Did you mean ${meant}?`);
  }
}

/** Undo can reach a `#private` field only in a mod that a front end has compiled. Any other mod must not change one. */
function checkPrivateFields(role: Role, prototype: object = role.prototype): void {
  if (prototype === Character.prototype) return;
  const methods = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(
    ([name]) => name !== 'constructor',
  );
  const source = methods.map(([, { value, set }]) => String(value ?? set)).join('\n');
  const [, before, after] = CHANGE_OF_PRIVATE.exec(source) ?? [];
  const field = before ?? after;
  checkInMod(!field, role, `in a program, undo can't follow the private field ${field}. Make it an ordinary field.`);
  checkPrivateFields(role, Object.getPrototypeOf(prototype));
}

/** Returns the usual terrain and the mod's. `letters` are the signs that the team has taken. Throws `ModError`. */
export function terrainOf({ terrain = {} }: CavesMod, letters: readonly string[]): Record<CaveKind, Terrain> {
  checkInMod(isObject(terrain), 'terrain', "terrain must be an object, such as { ice: { sign: '~' } }.");
  const all: Record<CaveKind, Terrain> = { ...TERRAIN };
  for (const [kind, given] of Object.entries(terrain)) {
    const word = `${kind}:`;
    checkInMod(!isBuiltIn(kind), word, `there is a terrain called ${kind} already. Give yours another key.`);
    checkInMod(isObject(given), word, `terrain.${kind} must be an object, such as { sign: '~' }.`);
    checkFields(given, TERRAIN_FIELDS, `terrain.${kind}`);
    const { sign = '', name = kind, rule = '', tone = 'blue' } = given;
    const taken = [...letters, HIDDEN_TELEPORT.sign, ...Object.values(all).map((each) => each.sign)];
    checkInMod(
      POSSIBLE_SIGN.test(sign) && !taken.includes(sign),
      word,
      `terrain.${kind} needs a sign of its own: one character such as ~ ^ % & + or a free capital letter.`,
    );
    checkInMod(TONES.includes(tone), word, `the tone of ${kind} must be ${list(TONES, 'or')}.`);
    all[kind] = checkHooks({ ...given, sign, name, rule, tone });
  }
  return all;
}

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';

// No compiler checks the types in a mod, and a method that returns the wrong thing would fail far from its cause.
// So each of a mod's hooks (the methods that the game calls) is wrapped in a function that checks its result.

const areEvents = (result: unknown): boolean =>
  result === undefined || (Array.isArray(result) && result.every((event) => event?.type));

const RESULTS: Readonly<Record<string, [isRight: (result: unknown) => boolean, wanted: string]>> = {
  destination: [(result) => !result || result instanceof Cave, 'a Cave, or undefined'],
  objection: [
    (result) => !result || typeof (result as Refusal).message === 'string',
    'refuse(code, message), or undefined',
  ],
  arrive: [areEvents, 'an array of events, or nothing'],
  meetTeleport: [areEvents, 'an array of events, or nothing'],
};

const HOOKS = Object.keys(RESULTS);

/** Gives `target` a checked copy of each hook of `source`. By default, inherited hooks are left alone. */
function checkHooks<T extends object>(target: T, source: object = target, has = Object.hasOwn): T {
  for (const [name, [isRight, wanted]] of Object.entries(RESULTS)) {
    const hook = has(source, name) && Reflect.get(source, name);
    if (typeof hook !== 'function') continue;
    Reflect.set(target, name, function (this: unknown, ...parameters: unknown[]): unknown {
      const result = hook.apply(this, parameters);
      if (!isRight(result)) throw new ModError(`${name} must return ${wanted}.`, hook);
      return result;
    });
  }
  return target;
}

/** Returns a subclass with checked hooks, so that the mod's own class stays as its author wrote it. */
function checkedRole(role: Role): Role {
  abstract class Checked extends role {
    constructor(...parameters: ConstructorParameters<Role>) {
      super(...parameters);
      // A hook that is written as an arrow function is a field of the member, and not of its class.
      checkHooks(this);
    }
  }
  checkHooks(Checked.prototype, role.prototype, Reflect.has);
  // A mod that reads `this.constructor` must find its own class.
  Checked.prototype.constructor = role;
  return Checked as unknown as Role;
}
