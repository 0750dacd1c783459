// This folder runs a mod's file. The terminal or the browser compiles the file into a function, and `runMod` calls that
// function and checks what it exports. `guard.ts` watches the mod's code as it runs, and `blame.ts` finds the line of
// each mistake in the mod.

import type { Mod } from '../catalog.js';
import { fingerprint } from '../core/dice.js';
import { InputError } from '../core/errors.js';
import { tidyTitle } from '../core/origin.js';
import { list, quote, splitLines } from '../core/text/format.js';
import { parseBoards } from '../games/caves/rules/board-text.js';
import { Ruleset } from '../games/caves/rules/ruleset.js';
import { checkFields, checkInMod, ModError } from '../mod-support/checks.js';
import type { ModGuard } from './guard.js';

/** A mod's file is kept as plain data, so that it can be sent to a worker thread or a web page. */
export interface ModFile {
  readonly path: string;
  readonly text: string;
  /** `text` after compiling. It is the body of a `ModFunction`, and has the same line numbers as `text`. */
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

/** Loads the modules that a mod may import. They are the running game's own, so a mod needs no `node_modules`. */
async function loadLibraries(): Promise<Record<string, object>> {
  return {
    underhall: await import('../index.js'),
    'underhall/caves': await import('../games/caves/index.js'),
    'underhall/tunnel': await import('../games/tunnel/index.js'),
    'underhall/knights': await import('../games/knights/index.js'),
    'underhall/expedition': await import('../expedition/index.js'),
  };
}

/** Runs a mod and checks its export. `builtIn` supplies extra imports. Throws `ModError`, or the mod's own error. */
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
    const names = list(Object.keys(libraries));
    checkInMod(found, name, `a mod is one file, and can't import ${quote(name)}. It has ${names}.`);
    return guard.standIn(name, found);
  };
  // `true` tells the guard that the file is loading, so the mod may change its top-level variables.
  guard.enter(true);
  body(exports, require, guard);
  guard.isInCall = false;
  const mod = exports.default;
  const example = 'export default { cast: { A: Leaper } };';
  checkInMod(mod && typeof mod === 'object', 'export default', `a mod ends by saying what it adds, as in: ${example}`);
  checkFields(mod, FIELDS, 'a mod');
  const { view, name = file.path.replace(/^.*[\\/]|\.\w+$/g, '') }: Mod = mod;
  checkInMod(!view || view.prototype?.show, view ?? '', 'view must be a class with a method show(report, state).');
  // The hash ignores the style of line endings and the space around the text, since mailing or pasting changes them.
  const text = splitLines(file.text.trim()).join('\n');
  const named = { ...mod, name: tidyTitle(name) || undefined, fingerprint: fingerprint(text) };
  guard.share(named);
  checkBoards(Ruleset.of(named));
  guard.share(Ruleset.of(named).terrain);
  (await import('../expedition/battle/trait-book.js')).bookOf(named);
  return named;
}

/** Wraps a library so that importing an unknown name throws immediately, instead of giving `undefined`. */
function strict(library: object, name: string): object {
  return new Proxy(library, {
    get(_, key) {
      const word = String(key);
      checkInMod(key in library || word.startsWith('__'), word, `${name} has no ${quote(word)}.`);
      return Reflect.get(library, key);
    },
  });
}

/** Reads a mod's boards when the mod is loaded, so that a mistake in them is reported immediately. */
function checkBoards(rules: Ruleset): void {
  try {
    if (rules.boards !== undefined) parseBoards(rules.boards, rules);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new ModError(`in its boards, ${error.problems[0]}`, 'boards');
  }
}

export function changesCaves({ cast = {}, terrain = {}, boards }: Mod): boolean {
  return Object.keys({ ...cast, ...terrain }).length > 0 || boards !== undefined;
}
