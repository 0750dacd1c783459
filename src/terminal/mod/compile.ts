// Bundled apart from the command, so that only --mod pays for loading the compiler.
import { transform } from 'sucrase';

/** Strips the types and rewrites the imports, and keeps every line in its place. Throws `SyntaxError`. */
export function compile(text: string, path: string): string {
  const typed = /\.[cm]?ts$/i.test(path);
  return transform(text, { transforms: typed ? ['typescript', 'imports'] : ['imports'], disableESTransforms: true })
    .code;
}
