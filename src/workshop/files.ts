import { splitLines } from '../core/text/format.js';

/** Maps each file's name to its text. A name in a subfolder has a forward slash, as in `tools/grid.ts`. */
export type Files = Readonly<Record<string, string>>;

/** A place in a student's code. Lines count from 1. */
export interface CodePlace {
  readonly file: string;
  readonly line: number;
}

/** Returns the line of code at a place, without the spaces around it. */
export function codeAt(files: Files, { file, line }: CodePlace): string {
  return splitLines(files[file] ?? '', line)[line - 1]?.trim() ?? '';
}

/** Returns one spelling for names that a student means as the same, such as `CaveWorker.js` and `cave-worker.ts`. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/\.[jt]s$|[-_ ]/g, '');
}

/** Returns the path in each import of this code, such as `./cave.js`. */
export function importsIn(code: string): string[] {
  return Array.from(code.matchAll(/(?:from|import)\s*['"]([^'"]*)/g), ([, specifier = '']) => specifier);
}

/** Finds the file that an import names. Returns undefined if the import is not relative, or if no file matches. */
export function resolveImport(importer: string, specifier: string, names: readonly string[]): string | undefined {
  if (!/^\.\.?\//.test(specifier)) return undefined;
  const folders = importer.split('/').slice(0, -1);
  for (const part of specifier.split('/')) {
    if (part === '..' && folders.pop() === undefined) return undefined;
    if (part !== '..' && part !== '.') folders.push(part);
  }
  const path = folders.join('/');
  const exact = `${path.replace(/\.[jt]s$/, '')}.ts`;
  return names.includes(exact) ? exact : names.find((name) => looseName(name) === looseName(path));
}

/** Turns a student's name into a file's name. The result has no slash, and is not hidden, too long, or a device. */
export function fileNameOf(name: string): string {
  const plain = name.slice(0, 70).replace(/[^\p{L}\p{M}\p{N} ().,@_-]/gu, '_');
  return plain.replace(/^(?=$|[. -]|(con|prn|aux|nul|com\d|lpt\d)\b)/i, '_');
}
