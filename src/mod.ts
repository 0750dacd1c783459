// Runs a mod's file, and traces its mistakes back to it. A front end compiles the file and says how to evaluate it.

import type { Mod } from './catalog.js';
import { InputError, ModError, problemIn } from './core/errors.js';
import { checkFields, checkInMod } from './core/mods.js';
import { tidyTitle } from './core/origin.js';
import { list, quote, splitLines } from './core/text/format.js';
import type { Coach } from './puzzle/coach/coach.js';
import type { RemoteCoach } from './puzzle/coach/remote-adviser.js';
import type { Puzzle } from './puzzle/definition.js';

/** A mod's file as plain data, so that it can cross to a worker or a page. */
export interface ModFile {
  /** As the player typed it. */
  readonly path: string;
  readonly text: string;
  /** The text as the body of a `ModFunction`, with every line in its place. */
  readonly code: string;
}

export type ModFunction = (exports: { default?: unknown }, require: (name: string) => unknown) => void;

const FIELDS = {
  name: 'string',
  cast: 'object',
  terrain: 'object',
  boards: 'string',
  view: 'function',
  traits: 'object',
} satisfies Record<keyof Mod, string>;

/** A mod gets the very classes that the game is running on, so it needs no `node_modules`. */
async function loadLibraries(): Promise<Record<string, object>> {
  const [core, caves, tunnel, knights, expedition] = await Promise.all([
    import('./index.js'),
    import('./games/caves/index.js'),
    import('./games/tunnel/index.js'),
    import('./games/knights/index.js'),
    import('./expedition/index.js'),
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
export async function runMod(file: ModFile, body: ModFunction, builtIn?: (name: string) => unknown): Promise<Mod> {
  const libraries = await loadLibraries();
  const exports: { default?: unknown } = {};
  body(exports, (name) => {
    const library = Object.hasOwn(libraries, name) ? libraries[name] : undefined;
    const found = library ? strict(library, name) : builtIn?.(name);
    checkInMod(
      found,
      name,
      `a mod is one file, and can't import ${quote(name)}. It has ${list(Object.keys(libraries))}.`,
    );
    return found;
  });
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
  const named = { ...mod, name: tidyTitle(name) || undefined };
  await checkCaves(named);
  (await import('./expedition/battle/trait-book.js')).bookOf(named);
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
  const { cavesWith, parseBoards } = await import('./games/caves/index.js');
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

/** An error loses its class on the way from a worker, so the worker words it, and marks it with this name. */
const BLAMED = 'BlamedOnMod';

/** The same coach, for a worker, with the mod's file and line in any error. */
export function blamingCoach(coach: Coach<Puzzle>, blame: (error: unknown) => string): RemoteCoach {
  const guarded = async <T>(ask: () => T): Promise<T> => {
    try {
      return ask();
    } catch (error) {
      throw Object.assign(new Error(blame(error)), { name: BLAMED });
    }
  };
  return {
    solve: (save) => guarded(() => coach.solve(save)),
    hint: (save) => guarded(() => coach.hint(save)),
    review: (save) => guarded(() => coach.review(save)),
    prepare: (save) => guarded(() => coach.prepare(save)),
  };
}

/** Words an error that arose while a mod was at work. `address` is what a stack trace calls its file. */
export function blameMod(error: unknown, file: ModFile, address: string): string {
  const { name, message = String(error), stack = '' }: Partial<Error> = typeof error === 'object' ? (error ?? {}) : {};
  if (name === BLAMED) return message;
  const clue = error instanceof ModError ? error.clue : undefined;
  const line =
    (typeof clue === 'function' && lineOfSource(String(clue), file)) ||
    Number.parseInt(stack.split(`${address}:`)[1] ?? '', 10) ||
    (typeof clue === 'string' && lineOfWord(clue, file)) ||
    undefined;
  const isOurs = error instanceof ModError || error instanceof InputError;
  return problemIn(file.path, { line, text: isOurs || !name ? message : `${name}: ${message}` });
}

/** Counted from 1, or 0 if the function is not the mod's. */
function lineOfSource(source: string, { code }: ModFile): number {
  return code.includes(source) ? splitLines(code.slice(0, code.indexOf(source))).length : 0;
}

/** The last line of code that has the word, since the default export comes last. */
function lineOfWord(word: string, { text }: ModFile): number {
  const pattern = new RegExp(`(?<!\\w)${word.replace(/\W/g, '\\$&')}${/\w$/.test(word) ? '\\b' : ''}`);
  return splitLines(text).findLastIndex((line) => !/^\s*(\/\/|\/?\*)/.test(line) && pattern.test(line)) + 1;
}
