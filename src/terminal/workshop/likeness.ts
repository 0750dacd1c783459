import { createHash } from 'node:crypto';
import { type Files, importsIn, resolveImport } from '../../workshop/files.js';

/** Matches a string, a comment or white space. Strings are matched so that the `//` in an address is not a comment. */
const PIECE = /("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\.|[^`\\])*`?)|\/\/[^\n]*|\/\*.*?(?:\*\/|$)|\s+/gs;

/**
 * Returns a hash that is the same for hand-ins that differ only in white space and comments. It covers the `wanted`
 * files, and the files that they import.
 */
export function likenessOf(files: Files, wanted: readonly string[]): string {
  const hash = createHash('sha256');
  // A Set's loop also visits the files that are added while it runs.
  const used = new Set(wanted);
  for (const name of used) {
    const code = (files[name] ?? '').replace(PIECE, '$1');
    hash.update(JSON.stringify(code));
    for (const specifier of importsIn(code)) used.add(resolveImport(name, specifier, Object.keys(files)) ?? name);
  }
  return hash.digest('hex');
}
