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
  /** The name of the mod, which is written into saves. On the command line, the default is the file's name. */
  readonly name?: string;
  /** @internal A hash of the mod's file. The terminal or the browser adds it when it loads the mod. */
  readonly fingerprint?: string;
  /** Member classes by letter. A class for A, M or F replaces that member. Any other capital adds a new member. */
  readonly cast?: Partial<Record<Letter, Role>>;
  /** These are new kinds of cave. Each key is the value that `cave.kind` holds for that terrain. */
  readonly terrain?: Readonly<Record<string, ModTerrain>>;
  /** The text of a board file. The game starts on these boards, unless the player asks for another game. */
  readonly boards?: string;
}

/** A mod describes each new kind of cave with this type. Only `sign`, its character on the board, is required. */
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

/** A terrain's character may be any visible ASCII one that has no other meaning in a board file or a link. */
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
    // Only the Adventurer (A) is required on a board, because levels and generated boards lack a mod's members.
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

/** Throws if a class changes a `#private` field. Undo can restore those only in mods that Underhall compiled. */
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

/** Returns the built-in terrain and the mod's. No terrain may use one of the team's `letters`. Throws `ModError`. */
export function terrainsOf({ terrain = {} }: CavesMod, letters: readonly string[]): Record<CaveKind, Terrain> {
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

/** Gives `target` a wrapper for each hook of `source`, which checks its result. Skips inherited hooks by default. */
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

/** Returns a subclass that checks the results of `role`'s methods. The mod's own class is not changed. */
function checkedRole(role: Role): Role {
  abstract class Checked extends role {
    constructor(...parameters: ConstructorParameters<Role>) {
      super(...parameters);
      // A method written as an arrow function belongs to the instance, not the prototype, so it is wrapped here.
      checkHooks(this);
    }
  }
  checkHooks(Checked.prototype, role.prototype, Reflect.has);
  // A mod that reads `this.constructor` must find its own class.
  Checked.prototype.constructor = role;
  return Checked as unknown as Role;
}
