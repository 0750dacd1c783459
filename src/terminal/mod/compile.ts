// This file is bundled apart from the command, so that the compiler is loaded only for --mod.
import { getLineInfo, type Node, type Program, parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import { analyze, type ScopeManager } from 'eslint-scope';
import { transform } from 'sucrase';
import type { Problem } from '../../core/errors.js';
import { splitLines } from '../../core/text/format.js';
import { syntaxProblem } from '../../mod-support/syntax.js';
import { instrument } from './instrument.js';

const NAMESPACE = /^\s*(?:export\s+)?(?:namespace|module)\s+([\w$]+)[\w$.]*\s*(?:\{|$)/;

/** Removes a mod's types, rewrites its imports and adds the checks of `ModGuard`. No line number changes. */
export function compile(text: string, path: string): { code: string } | { problem: Problem } {
  const typed = /\.[cm]?ts$/i.test(path);
  let code: string;
  let program: Program;
  try {
    ({ code } = transform(text, {
      transforms: typed ? ['typescript', 'imports'] : ['imports'],
      disableESTransforms: true,
    }));
    program = parse(code, {
      ecmaVersion: 'latest',
      ranges: true,
      preserveParens: true,
      allowAwaitOutsideFunction: true,
    });
  } catch (error) {
    return { problem: syntaxProblem(error as SyntaxError, text) };
  }
  const scopes = analyze(program as never, { ecmaVersion: 2022, sourceType: 'module' });
  const problem = unsupportedSyntax(code, program) ?? droppedNamespace(text, code, scopes);
  return problem ? { problem } : { code: instrument(code, program, scopes) };
}

function unsupportedSyntax(code: string, program: Program): Problem | undefined {
  const problems: Problem[] = [];
  const note = ({ start }: Node, text: string): void =>
    void problems.push({ line: getLineInfo(code, start).line, text });
  const checkAwait = (node: Node, path: readonly Node[]): void => {
    if (!path.some(({ type }) => type.includes('Function')))
      note(node, "a mod can't use await outside a function. The game does not wait for a mod.");
  };
  ancestor(program, {
    AwaitExpression: (node, _, path) => checkAwait(node, path),
    ForOfStatement: (node, _, path) => node.await && checkAwait(node, path),
    MemberExpression(node) {
      if (code.slice(node.start, node.end) === 'module.exports')
        note(node, 'a mod does not use module.exports. Write: export default { cast: { A: Leaper } };');
    },
  });
  return problems[0];
}

/** Reports a TypeScript namespace that the mod uses. The compiler removes namespaces, so that mod would fail. */
function droppedNamespace(text: string, code: string, { scopes }: ScopeManager): Problem | undefined {
  const used = new Set(scopes.flatMap(({ references }) => references.map(({ identifier }) => identifier.name)));
  const kept = splitLines(code);
  const index = splitLines(text).findIndex(
    (line, at) => used.has(NAMESPACE.exec(line)?.[1] ?? '') && !NAMESPACE.test(kept[at] ?? ''),
  );
  const advice = "a mod can't have a namespace. Move what is inside it to the top level of the file.";
  return index < 0 ? undefined : { line: index + 1, text: advice };
}
