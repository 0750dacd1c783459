// Bundled apart from the command, so that only --mod pays for loading the compiler.
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import { transform } from 'sucrase';

/** An endless loop would freeze the page, or a terminal that no longer hears Ctrl-C. `var` counts afresh in each call. */
const LOOP_GUARD =
  "{var __turns = (__turns ?? 0) + 1; if (__turns > 1e7) throw new RangeError('this loop never seems to end');";

/** Strips the types, rewrites the imports and guards the loops, with every line kept in its place. Throws `SyntaxError`. */
export function compile(text: string, path: string): string {
  const typed = /\.[cm]?ts$/i.test(path);
  const { code } = transform(text, {
    transforms: typed ? ['typescript', 'imports'] : ['imports'],
    disableESTransforms: true,
  });
  const insertions: [at: number, text: string][] = [];
  full(parse(code, { ecmaVersion: 'latest' }), (node) => {
    if (node.type === 'WhileStatement' || node.type === 'DoWhileStatement' || node.type === 'ForStatement')
      insertions.push([node.body.start, LOOP_GUARD], [node.body.end, '}']);
  });
  return insertions
    .sort(([a], [b]) => b - a)
    .reduce((done, [at, more]) => done.slice(0, at) + more + done.slice(at), code);
}
