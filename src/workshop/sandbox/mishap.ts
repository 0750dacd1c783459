import { printable } from '../../core/text/format.js';
import type { CodePlace } from '../files.js';
import type { Scene } from '../scene.js';

/** A mishap says why some code in the sandbox did not finish. */
export interface Mishap {
  /**
   * `wrong` is a check's own verdict. `incomplete` means that a file, an export or a method is missing or unreadable.
   * `endless` code used up its allowance of work, and `slow` code used up its time first.
   */
  readonly kind: 'wrong' | 'incomplete' | 'thrown' | 'endless' | 'slow' | 'memory' | 'recursion';
  /** This is what the check was doing, or an empty string. */
  readonly doing: string;
  /** This says what went wrong, and continues `doing` after a colon. */
  readonly cause: string;
  /** These are the lines of the student's code that were running. The most exact place comes first. */
  readonly places: readonly CodePlace[];
  readonly scene?: Scene;
  /** The step that failed may name the method to which it points. */
  readonly member?: string;
}

export const RUNAWAYS = {
  endless: 'your code did not finish. Look for a loop whose condition never becomes false.',
  slow: 'your code did not finish in time. Look for a loop whose condition never becomes false.',
  memory: 'your code ran out of memory. Look for a loop that adds to a list or a string without end.',
  recursion:
    'your code called itself without end. To call the method of a parent class, write "super." and not "this."',
};

export const UNFINISHED_DOT = 'This dot has no name after it. Write the name of a field or a method there.';

/** Each pattern matches a message of QuickJS that a beginner often meets, and the text explains it. */
const EXPLANATIONS: readonly (readonly [RegExp, string])[] = [
  [
    /^cannot (?:read|set) property '(.*)' of (undefined|null)$/,
    '$&. The value on the left of .$1 or [$1] is $2. Perhaps a field has no value yet, or an index is outside its array.',
  ],
  [
    /^cannot (?:read|set) property of (undefined|null)$/,
    '$&. The value on the left of a [ ] is $1. Perhaps an index is outside its array, or a field has no value yet.',
  ],
  [/^not a function$/, 'something that is called on this line is not a function. Check the spelling of its name.'],
  [/^(?:'?this'?|lexical variable) is not initialized$/, '$&. A subclass must call super(...) before it uses "this".'],
  [/^'?Date'? is not defined$/, 'the Workshop has no clock, so that the same code always gets the same marks.'],
  [
    /^'(.*)' is not defined$/,
    '$&. Import it, check its spelling, or write this.$1 if it is a member of the class. If its import has the word "type", remove that word.',
  ],
  [/^parent class must be constructor$/, '$&. Check that the parent is exported, and does not import this file.'],
];

/** Says in words what the student's code threw. `error` is a copy of the thrown value, as plain data. */
export function describeThrown(error: unknown): string {
  const { name, message } = Object(error);
  if (typeof message !== 'string') return `your code threw ${JSON.stringify(error)}.`;
  // An assignment's interface throws this error when the student passes it a wrong value.
  if (name === 'Misuse') return message;
  const [pattern, words] = EXPLANATIONS.find(([pattern]) => pattern.test(message)) ?? [/(?<![.!?])$/, '.'];
  return `your code threw ${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}: ${message.replace(pattern, words)}`;
}

/** Reads the places in the student's files from the stack trace of a thrown value. */
export function placesOf(error: unknown, files: readonly string[]): CodePlace[] {
  const frames = String(Object(error).stack).matchAll(/(?:\(|at )([^()\n]+):(\d+):\d+\)?$/gm);
  const places = Array.from(frames, ([, file = '', line]) => ({ file, line: Number(line) }));
  return places.filter(({ file }) => files.includes(file)).slice(0, 20);
}

/** Makes text from the sandbox short and safe to show. */
export function tamed(text: string, most: number): string {
  return printable((text.length > most ? `${text.slice(0, most)}...` : text).replaceAll('\t', '  '));
}

/** Joins what was being done and what went wrong into one message. */
export function describeMishap({ doing, cause }: Mishap): string {
  return doing ? `${doing}: ${cause}` : cause.replace(/^your/, 'Your');
}
