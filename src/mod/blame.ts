// Traces a mod's mistakes back to the lines of its file.

import { InputError, problemIn } from '../core/errors.js';
import { splitLines } from '../core/text/format.js';
import { PRIVATE_PREFIX } from '../games/caves/rules/contents.js';
import { ModError } from '../mod-support/checks.js';
import type { Coach } from '../puzzle/coach/coach.js';
import type { RemoteCoach } from '../puzzle/coach/worker-coach.js';
import type { Puzzle } from '../puzzle/definition.js';
import type { ModFile } from './run.js';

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
    (typeof clue === 'string' && lineOfWord(asWritten(clue), file)) ||
    undefined;
  const isOurs = error instanceof ModError || error instanceof InputError;
  return problemIn(file.path, { line, text: asWritten(isOurs || !name ? message : `${name}: ${message}`) });
}

/** An error's message may quote the compiled code, which has names that the mod's author never wrote. */
function asWritten(message: string): string {
  return message.replace(new RegExp(`${PRIVATE_PREFIX}\\d+_`, 'g'), '#').replace(/__guard\.\w+\(\.\.\.\)/g, '(...)');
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
