import { parseStack } from 'error-stack-parser-es/lite';
import { InputError, problemIn } from '../core/errors.js';
import { splitLines } from '../core/text/format.js';
import { PRIVATE_PREFIX } from '../games/caves/rules/contents.js';
import { ModError } from '../mod-support/checks.js';
import type { Coach } from '../puzzle/coach/coach.js';
import type { RemoteCoach } from '../puzzle/coach/worker-coach.js';
import type { ModFile } from './run.js';

/** An error sent from a worker thread loses its class. This name shows that its message already blames the mod. */
const BLAMED = 'BlamedOnMod';

/** Wraps a coach (which finds hints and scores) for a worker thread, so its errors name the mod's file and line. */
export function blamingCoach(coach: Coach, blame: (error: unknown) => string): RemoteCoach {
  const blaming =
    <T>(ask: (save: string) => T) =>
    async (save: string): Promise<T> => {
      try {
        return ask.call(coach, save);
      } catch (error) {
        throw Object.assign(new Error(blame(error)), { name: BLAMED });
      }
    };
  const { solve, hint, review, prepare } = coach;
  return { solve: blaming(solve), hint: blaming(hint), review: blaming(review), prepare: blaming(prepare) };
}

/** Writes the message for a mod's mistake, with its file and line. `address` is what a stack trace calls the file. */
export function blameMod(error: unknown, file: ModFile, address: string): string {
  const { name, message = String(error), stack = '' }: Partial<Error> = typeof error === 'object' ? (error ?? {}) : {};
  if (name === BLAMED) return message;
  const clue = error instanceof ModError ? error.clue : undefined;
  // Search each frame's raw text for the file, because `parseStack` drops brackets from names like "mod (1).ts".
  const frame = parseStack(stack).find(({ raw }) => raw?.includes(`${address}:`));
  const line =
    (typeof clue === 'function' && lineOfSource(String(clue), file)) ||
    frame?.line ||
    (typeof clue === 'string' && lineOfWord(asWritten(clue), file)) ||
    undefined;
  const isOurs = error instanceof ModError || error instanceof InputError;
  return problemIn(file.path, { line, text: asWritten(isOurs || !name ? message : `${name}: ${message}`) });
}

/** An error's message may quote the compiled code. This function removes the names that the compiler added. */
function asWritten(message: string): string {
  return message.replace(new RegExp(`${PRIVATE_PREFIX}\\d+_`, 'g'), '#').replace(/__guard\.\w+\(\.\.\.\)/g, '(...)');
}

/** Finds the line on which a function begins, counted from 1. Returns 0 if the function is not the mod's. */
function lineOfSource(source: string, { code }: ModFile): number {
  return code.includes(source) ? splitLines(code.slice(0, code.indexOf(source))).length : 0;
}

/** Finds the last line of code that contains `word`. A mistake is usually in the default export, at the end. */
function lineOfWord(word: string, { text }: ModFile): number {
  const pattern = new RegExp(`(?<!\\w)${word.replace(/\W/g, '\\$&')}${/\w$/.test(word) ? '\\b' : ''}`);
  return splitLines(text).findLastIndex((line) => !/^\s*(\/\/|\/?\*)/.test(line) && pattern.test(line)) + 1;
}
