// TypeScript's messages are written for experienced programmers. This file adds a sentence to the messages that
// beginners meet most. An error is recognised by its code number, and by the student's code at its place.

import type { Outline } from './outline.js';

/** These are the facts about one error that an explanation may use. */
export interface ErrorFacts {
  /** An error has several codes if TypeScript gives reasons for it. */
  readonly codes: readonly number[];
  /** TypeScript underlines this text. */
  readonly word: string;
  /** This is `word`, with the `this.` before it and the `(` after it if the code has them. */
  readonly use: string;
  /** This is the error's whole line, without its strings and its comment. */
  readonly line: string;
  readonly isSyntax: boolean;
}

export const UNKNOWN_NAME = [2304, 2552];
export const UNKNOWN_MEMBER = [2339, 2551];
const JAVA_TYPE = '(?:int|double|float|long|char|bool|boolean|void|string|number|[A-Z]\\w*)(?:<\\w+>|\\[\\])*';

/** Each of these patterns is tried on the line of a syntax error. */
const SYNTAX: readonly (readonly [RegExp, string])[] = [
  [/[‘’“”]/, `This line has a curly quote, which word processors put in. Type a straight one: ' or ".`],
  [/['"]/, 'A string on this line has no closing quote.'],
  [/^ *#(?: |$)/, 'A comment begins with //, and not with #.'],
  [/^ *def /, 'TypeScript has no "def". A method begins with its name, as in: getSize(): number {'],
  [/^ *raise /, 'TypeScript writes "throw new" for raise.'],
  [/[\w)] *-> /, 'A short function has the arrow =>. The type of a result follows a colon.'],
  [/\bnot +[\w(]/, 'TypeScript writes ! for not.'],
  [/^ *for +\w+ +in /, 'To loop over a list, write: for (const item of items).'],
  [/\bfor *\([^;=)]*:[^;=]*\)/, 'To loop over a list, write: for (const item of items).'],
  [
    new RegExp(`^ *(?:(?:public|private|protected|static|abstract) +)*${JAVA_TYPE} +\\w+ *\\(`),
    'In TypeScript, the type of the result comes after the brackets, as in: getSize(): number.',
  ],
  [
    new RegExp(`(?:^|[(,]|\\b(?:public|private|protected|static|final)) *${JAVA_TYPE} +\\w+ *[=;,)]`),
    'In TypeScript, the type comes after the name. Write "let size: number", or "size: number" for a field or parameter.',
  ],
  [/^ +(?:function|let|const|var) /, 'If this line is a method or a field of a class, leave out its first word.'],
  [/ (?:elif|and|or) /, 'TypeScript writes "else if" for elif, && for and, and || for or.'],
  [/\bclass /, 'A class begins like this: export class Child extends Parent implements Shape {'],
  [/^ *[\w ]+: *\w+ *\{/, 'A method needs () after its name, even if it has no parameters.'],
  [/^ *(?:if|while) +[^( ]/, 'Put the condition in round brackets.'],
  [
    /^ *(?!(?:if|for|while|switch|catch)\b)[\w ]+\([^()]*\)(?::[^{]+)? *\{/,
    'If this line begins a method, check that the method above it has its closing }.',
  ],
  [/^\s*\}?\s*$/, 'Check that each { ( and [ above this line is closed exactly once.'],
  [/./, 'Look for a missing or extra bracket, on this line or above it.'],
];

const TYPE_NAMES = 'The basic types are number, string and boolean. A list of numbers has the type number[].';

/** Each row has error codes, the sentence, and perhaps a pattern that the error's `use` must match. */
const MEANINGS: readonly (readonly [readonly number[], string, RegExp?])[] = [
  [[2663], 'Inside a class, write "this." before each of its own fields and methods.'],
  [[2662, 2576], 'A static member belongs to the class, so write the name of the class before it.'],
  [UNKNOWN_NAME, TYPE_NAMES, /^(?:int|Integer|double|float|long|char|bool|str|List|ArrayList)$/],
  [UNKNOWN_NAME, 'To print, use console.log.', /^(?:System|print\(|println\()$/],
  [UNKNOWN_NAME, 'An array or a string has a length, as in: items.length.', /^len\($/],
  [UNKNOWN_NAME, 'To count, write: for (let i = 0; i < n; i++).', /^range\($/],
  [UNKNOWN_NAME, 'Number(text) reads a number, and String(value) makes a string.', /^(?:int|float|str)\($/],
  [UNKNOWN_NAME, 'This function belongs to Math, so write "Math." before it.', /^(?:min|max|abs|round|floor)\($/],
  [UNKNOWN_NAME, 'Math.floor(Math.random() * n) draws a number from 0 to n - 1.', /^(?:[Rr]andom|randint)\(?$/],
  [UNKNOWN_NAME, 'An empty array is written as [].', /^(?:ArrayList|list)\($/],
  [UNKNOWN_NAME, 'TypeScript writes these words as true, false, undefined and this.', /^(?:True|False|None|self)$/],
  [[2304], 'Check its spelling. Declare a new variable with let or const, and write "this." before a field.'],
  [UNKNOWN_MEMBER, 'Compare two values with ===.', /^equals\($/],
  [
    [2339],
    'Check its spelling. A field must be declared at the top of its class, as in: private size: number;',
    /^this\..*[^(]$/,
  ],
  [[2307, 2591, 2882], `You can import only your own files. Begin the name with ./, as in './my-file.js'.`],
  [[2305, 2459], 'Check the spelling, and that the other file has "export" before it.'],
  [[1192, 2613], 'Put the imported name in curly brackets.'],
  [[1361], 'Remove the word "type" from its import.'],
  [[2564], 'Give the field a value where you declare it, or in the constructor.'],
  [[2454], 'Give the variable a value where you declare it.'],
  [[2531, 2532, 2533, 18047, 18048, 18049], 'Use "if" to check that there is a value before you use it.'],
  [[2355, 2366], 'Every way through the function must end with "return" and a value.'],
  [
    [2377, 17009],
    'The constructor of a subclass must begin with super(...), which runs the constructor of its parent.',
  ],
  [[7006, 7008, 7005, 7034], 'Write its type after its name, as in: size: number.'],
  [[2341, 2445, 18013], 'Call a public method of that class instead.'],
  [[2692], 'Write the types string, number and boolean with a small first letter.'],
  [[2300], 'Two things have this name. Even a field and a method need different names, so rename one.'],
  [[2588, 2540], 'A value that changes must be declared with let, or as a field without readonly.'],
  [[2515, 2654, 2420], 'Write each missing method in this class, with exactly that name.'],
  [[1313], 'Remove the semicolon after the condition.'],
  [[2511], 'Make an object of one of its subclasses instead.'],
  [[2348], 'Write "new" before the name of a class to make an object.'],
  [[2349], 'Only a method or a function has round brackets after it. A field, such as length, has none.'],
  [[2774], 'Put () after the name of a method to call it.'],
  [[2554, 2555], 'Compare the values in the brackets with the parameters in the declaration.'],
  [[2364], 'Only a variable or a field can be given a value with =. To compare two values, write ===.'],
  [[2367], 'Anything between quotes is a string. Remove the quotes.', /(['"])(?:true|false|-?\d+)\1/],
  [[2367], 'The two sides can never be equal here.'],
  [[2416], 'A method must have the same parameters and result as the method that it replaces.'],
];

/** Returns the sentence that explains an error, or undefined if there is none for it. */
export function explain({ codes, word, use, line, isSyntax }: ErrorFacts, outline: Outline): string | undefined {
  if (isSyntax) return SYNTAX.find(([pattern]) => pattern.test(line))?.[1];
  const isAmong = (others: readonly number[]): boolean => others.some((code) => codes.includes(code));
  const known = isAmong(UNKNOWN_NAME) && outline.find(({ name }) => name === word);
  if (known) return `Add this line at the top of the file: ${importLineOf(known)}`;
  // The deepest reason is the most exact one, so the codes are tried from last to first.
  const rows = codes.toReversed().flatMap((code) => MEANINGS.filter(([others]) => others.includes(code)));
  return rows.find(([, , pattern]) => pattern?.test(use) ?? true)?.[1];
}

export function importLineOf({ name, file }: Outline[number]): string {
  return `import { ${name} } from './${file.replace(/ts$/, 'js')}';`;
}
