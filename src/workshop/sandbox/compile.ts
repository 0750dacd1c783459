import { type Node, parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { transform } from 'sucrase';
import type { Problem } from '../../core/errors.js';
import { splitLines } from '../../core/text/format.js';
import { syntaxProblem } from '../../mod-support/syntax.js';
import { UNFINISHED_DOT } from './mishap.js';

/** A report takes as long as many simple turns. So a loop reports often at first, and less often once it is long. */
const IS_TIME_TO_REPORT = '++$turns % ($turns > 256 ? 128 : 16) === 0';

/** This matches a line whose code ends with a dot. It does not match a comment. */
const DOT_AT_END = /^(?!\s*\*)([^/]*[\w)\]]\.)[\s;]*(?:\/\/.*)?$/;

/** Turns a TypeScript file into the JavaScript of a `Factory`. No line number changes. */
export function compile(text: string): { code: string } | { problem: Problem } {
  const result = translate(text);
  if ('code' in result) return result;
  // A parser notices an unfinished dot only on a later line. The dot is the cause if a name after it mends the file.
  const lines = splitLines(text);
  const line = lines.findIndex((each) => DOT_AT_END.test(each)) + 1;
  const mended = lines.map((each) => each.replace(DOT_AT_END, '$1name;')).join('\n');
  return line > 0 && 'code' in translate(mended) ? { problem: { line, text: UNFINISHED_DOT } } : result;
}

function translate(text: string): ReturnType<typeof compile> {
  try {
    // Code that is copied from a web page may have zero-width spaces. TypeScript reads them as spaces, and so must we.
    const spaced = text.replaceAll('\u200b', ' ');
    const { code } = transform(spaced, { transforms: ['typescript', 'imports'], disableESTransforms: true });
    return { code: `(function (require, exports, $loops) {${withLoopReports(code)}\n})` };
  } catch (error) {
    return { problem: syntaxProblem(error as SyntaxError, text) };
  }
}

/** Makes every loop report that it is running. QuickJS can stop an endless loop, but it can't say which loop it was. */
function withLoopReports(code: string): string {
  const changed = new MagicString(code);
  const addReport = (loop: Node & { body: Node }, _: unknown, path: readonly Node[]): void => {
    // A label must stay directly before its loop.
    const outer = path[path.findLastIndex((node) => node !== loop && node.type !== 'LabeledStatement') + 1] ?? loop;
    const report = `if (${IS_TIME_TO_REPORT}) $loops.turn(${loop.loc?.start.line}, $begun);`;
    changed.prependRight(loop.body.start, `{ ${report} `).appendLeft(loop.body.end, '}');
    changed.prependRight(outer.start, '{ let $turns = 0, $begun = $loops.begin(); ').appendLeft(outer.end, '}');
  };
  ancestor(parse(code, { ecmaVersion: 'latest', locations: true }), {
    ForStatement: addReport,
    ForOfStatement: addReport,
    ForInStatement: addReport,
    WhileStatement: addReport,
    DoWhileStatement: addReport,
  });
  return changed.toString();
}
