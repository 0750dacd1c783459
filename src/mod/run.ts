// Runs a mod's file. A front end compiles the file and says how to evaluate it.

import type { Mod } from '../catalog.js';
import { fingerprint } from '../core/dice.js';
import { InputError } from '../core/errors.js';
import { tidyTitle } from '../core/origin.js';
import { list, quote, splitLines } from '../core/text/format.js';
import { Ruleset } from '../games/caves/rules/ruleset.js';
import { checkFields, checkInMod, ModError } from '../mod-support/checks.js';
import type { ModGuard } from './guard.js';

/** A mod's file as plain data, so that it can cross to a worker or a page. */
export interface ModFile {
  /** As the player typed it. */
  readonly path: string;
  readonly text: string;
  /** The text as the body of a `ModFunction`, with every line in its place. */
  readonly code: string;
}

export type ModFunction = (exports: { default?: unknown }, require: (name: string) => unknown, guard: ModGuard) => void;

const FIELDS = {
  name: 'string',
  cast: 'object',
  terrain: 'object',
  boards: 'string',
  view: 'function',
  traits: 'object',
} satisfies Record<Exclude<keyof Mod, 'fingerprint'>, string>;

/** A mod gets the very classes that the game is running on, so it needs no `node_modules`. */
async function loadLibraries(): Promise<Record<string, object>> {
  const [core, caves, tunnel, knights, expedition] = await Promise.all([
    import('../index.js'),
    import('../games/caves/index.js'),
    import('../games/tunnel/index.js'),
    import('../games/knights/index.js'),
    import('../expedition/index.js'),
  ]);
  return {
    underhall: core,
    'underhall/caves': caves,
    'underhall/tunnel': tunnel,
    'underhall/knights': knights,
    'underhall/expedition': expedition,
  };
}

/** `builtIn` supplies what else the platform lets a mod import. Throws whatever the mod does, or `ModError`. */
export async function runMod(
  file: ModFile,
  body: ModFunction,
  guard: ModGuard,
  builtIn?: (name: string) => unknown,
): Promise<Mod> {
  const libraries = await loadLibraries();
  const exports: { default?: unknown } = {};
  const require = (name: string): unknown => {
    const library = Object.hasOwn(libraries, name) ? libraries[name] : undefined;
    const found = library ? strict(library, name) : builtIn?.(name);
    checkInMod(
      found,
      name,
      `a mod is one file, and can't import ${quote(name)}. It has ${list(Object.keys(libraries))}.`,
    );
    return found;
  };
  // The whole file is one call, in which the mod may set up whatever it likes.
  guard.enter(true);
  body(exports, require, guard);
  guard.isInCall = false;
  const mod = exports.default;
  checkInMod(
    typeof mod === 'object' && mod !== null,
    'export default',
    'a mod ends by saying what it adds, as in: export default { cast: { A: Leaper } };',
  );
  checkFields(mod, FIELDS, 'a mod');
  const { view }: Mod = mod;
  checkInMod(!view || view.prototype?.show, view ?? '', 'view must be a class with a method show(report, state).');
  const { name = file.path.replace(/^.*[\\/]|\.\w+$/g, '') }: Mod = mod;
  // Line ends and the space at the end of a file change when it is mailed or pasted.
  const named = {
    ...mod,
    name: tidyTitle(name) || undefined,
    fingerprint: fingerprint(splitLines(file.text.trim()).join('\n')),
  };
  guard.share(named);
  await checkCaves(named);
  guard.share(Ruleset.of(named).terrain);
  (await import('../expedition/battle/trait-book.js')).bookOf(named);
  return named;
}

/** An import that does not exist would be `undefined`, and fail later in other words. */
function strict(library: object, name: string): object {
  return new Proxy(library, {
    get(_, key) {
      const word = String(key);
      checkInMod(key in library || word.startsWith('__'), word, `${name} has no ${quote(word)}.`);
      return Reflect.get(library, key);
    },
  });
}

/** So that a mistake shows at once, and not only in a game that meets it. */
async function checkCaves(mod: Mod): Promise<void> {
  const { cavesWith, parseBoards } = await import('../games/caves/index.js');
  cavesWith(mod);
  try {
    if (mod.boards !== undefined) parseBoards(mod.boards, mod);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new ModError(`in its boards, ${error.problems[0]}`, 'boards');
  }
}

export function changesCaves({ cast = {}, terrain = {}, boards }: Mod): boolean {
  return Object.keys({ ...cast, ...terrain }).length > 0 || boards !== undefined;
}
