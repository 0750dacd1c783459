import leven from 'leven';
import { list, quote } from '../../../core/text/format.js';
import { checkFields, checkInMod } from '../../../mod-support/checks.js';
import { Character } from './character.js';
import { type Letter, placeFor, type Role, TEAM, type TeamPlace } from './team.js';
import { type CaveKind, isBuiltIn, TERRAIN, type Terrain } from './terrain.js';

/** What a mod adds to Caves. It is the default export of a file for `--mod`, and the library takes it as it is. */
export interface CavesMod {
  /** Saves name their mod by it. On the command line it is the file's name by default. */
  readonly name?: string;
  /** @internal Of the text of its file. The front ends add it. */
  readonly fingerprint?: string;
  /** A class under A, M or F takes that member's place. Under any other capital letter it joins the team. */
  readonly cast?: Partial<Record<Letter, Role>>;
  /** New kinds of cave. Each key is what `cave.kind` holds for it. */
  readonly terrain?: Readonly<Record<string, ModTerrain>>;
  /** The text of a board file, which the front ends play unless they are asked for another game. */
  readonly boards?: string;
}

/** A kind of cave of your own. Only its sign is needed; its name is its key by default. */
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

/** The rest mean something else in a board file or a link. */
const POSSIBLE_SIGN = /^(?![a-z0;/-])[!-~]$/;
/** Finds code such as `this.#left--`, `this.#bag.left = 2`, `this.#keys.push(key)` or `++this.#steps`. */
const CHANGE_OF_PRIVATE =
  /this\.(#\w+)[\w.[\]]*?(?:\s*(?:\+\+|--|[-+*/%|&?]*=(?!=))|\.(?:push|pop|shift|splice|add|set|delete)\()|(?:\+\+|--)this\.(#\w+)/;
const METHODS = ['destination', 'objection', 'arrive', 'meetTeleport'];
const TONES: readonly string[] = ['blue', 'green', 'orange', 'purple', 'gold'];

/** The usual team, with the mod's classes in it. Throws `ModError`. */
export function teamOf({ cast = {}, fingerprint }: CavesMod): Record<Letter, TeamPlace> {
  checkInMod(isObject(cast), 'cast', 'cast must be an object, such as { A: Leaper }.');
  const team: Record<Letter, TeamPlace> = { ...TEAM };
  for (const [letter, role] of Object.entries(cast)) {
    const word = `${letter}:`;
    checkInMod(
      /^[A-NP-Z]$/.test(letter),
      word,
      `a key of cast is one capital letter, and O is a pit: not ${quote(letter)}.`,
    );
    checkInMod(role?.prototype instanceof Character, word, `cast.${letter} must be a class that extends Character.`);
    const tone = team[letter]?.tone ?? (Object.keys(team).length % 2 ? 'purple' : 'gold');
    const place = placeFor(role, tone);
    checkInMod(place.sign === letter, role, `${role.name} is cast as ${letter}, so he needs: letter = '${letter}'`);
    checkInMod(isText(place.name), role, `${role.name} needs a name: name = '${role.name}'`);
    checkInMod(
      [place.rule, place.picture].every((text) => text === undefined || isText(text)),
      role,
      `the rule and the picture of ${role.name} must be text.`,
    );
    checkClass(role);
    if (!fingerprint) checkPrivateFields(role);
    // Generated boards and levels have the usual three, and every board needs someone to win it.
    team[letter] = { ...place, limit: letter === 'A' ? 'exactly one' : 'at most one' };
  }
  return team;
}

function checkClass(role: Role): void {
  for (const method of Object.getOwnPropertyNames(role.prototype).filter((name) => !(name in Character.prototype))) {
    const meant = METHODS.find((name) => leven(name.toLowerCase(), method.toLowerCase()) <= 1);
    checkInMod(!meant, method, `${method} is never called. Did you mean ${meant}?`);
  }
}

/** A front end compiles a mod's file, so that undo can reach its `#private` fields. Nothing can reach those of a program's own class. */
function checkPrivateFields(role: Role): void {
  for (
    let prototype = role.prototype;
    prototype !== Character.prototype;
    prototype = Object.getPrototypeOf(prototype)
  ) {
    const { constructor: _, ...methods } = Object.getOwnPropertyDescriptors(prototype);
    const source = Object.values(methods).map(({ value, set }) => String(value ?? set));
    const [, before, after] = CHANGE_OF_PRIVATE.exec(source.join('\n')) ?? [];
    const field = before ?? after;
    checkInMod(!field, role, `in a program, undo can't follow the private field ${field}. Make it an ordinary field.`);
  }
}

/** The usual terrain, and the mod's. `letters` are taken by the team. Throws `ModError`. */
export function terrainOf({ terrain = {} }: CavesMod, letters: readonly string[]): Record<CaveKind, Terrain> {
  checkInMod(isObject(terrain), 'terrain', "terrain must be an object, such as { ice: { sign: '~' } }.");
  const all: Record<CaveKind, Terrain> = { ...TERRAIN };
  for (const [kind, given] of Object.entries(terrain)) {
    const word = `${kind}:`;
    checkInMod(!isBuiltIn(kind), word, `there is a terrain called ${kind} already. Give yours another key.`);
    checkInMod(isObject(given), word, `terrain.${kind} must be an object, such as { sign: '~' }.`);
    checkFields(given, TERRAIN_FIELDS, `terrain.${kind}`);
    const { sign = '', name = kind, rule = '', tone = 'blue' } = given;
    const taken = [...letters, ...Object.values(all).flatMap((each) => [each.sign, each.hidden?.sign])];
    checkInMod(
      POSSIBLE_SIGN.test(sign) && !taken.includes(sign),
      word,
      `terrain.${kind} needs a sign of its own: one character such as ~ ^ % & + or a free capital letter.`,
    );
    checkInMod(TONES.includes(tone), word, `the tone of ${kind} must be ${list(TONES, 'or')}.`);
    all[kind] = { ...given, sign, name, rule, tone };
  }
  return all;
}

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';
