import ts from 'typescript-6';
import { splitLines } from '../../core/text/format.js';
import { declarationProblems } from './declarations.js';
import { explain, type Slip } from './explanations.js';
import type { Outline } from './outline.js';
import { fileOf, type Project } from './project.js';
import { TOO_DEEP } from './screening.js';
import type { Finding } from './syntax.js';

/** The codes of "Type A is not assignable to type B", for a value and for an argument. */
const NOT_ASSIGNABLE = [2322, 2345];

/** Finds everything in one file that fails the check of compiling. */
export function problemsIn(project: Project, source: ts.SourceFile, outline: Outline): Finding[] {
  const { findings } = project.screened(fileOf(source));
  if (findings.includes(TOO_DEEP)) return [TOO_DEEP];
  // TypeScript can only guess at what follows a syntax error, so its later errors would mislead the student.
  const [syntax] = project.service.getSyntacticDiagnostics(source.fileName);
  if (syntax) return [inPlainWords(syntax, explain(slipOf(syntax, source, true), outline))];
  const errors = project.service.getSemanticDiagnostics(source.fileName).map((error) => {
    const words = explain(slipOf(error, source, false), outline) ?? explainMissingValue(error, source, project.checker);
    return inPlainWords(error, words);
  });
  const starter = project.starterOf(fileOf(source));
  return [...findings, ...(starter ? declarationProblems(project.checker, source, starter) : []), ...errors];
}

function inPlainWords({ start = 0, length = 0, messageText }: ts.Diagnostic, words = ''): Finding {
  const message = ts.flattenDiagnosticMessageText(messageText, ' ').replace(/ +/g, ' ').replaceAll('"/work/', '"./');
  const short = message.length > 400 ? `${message.slice(0, 400)}...` : message;
  return { from: start, to: start + length, text: `${short} ${words}`.trim(), isFromCompiler: true };
}

function slipOf(
  { start = 0, length = 0, code, messageText }: ts.Diagnostic,
  source: ts.SourceFile,
  isSyntax: boolean,
): Slip {
  const codesOf = (chain: ts.DiagnosticMessageChain): number[] => [chain.code, ...(chain.next ?? []).flatMap(codesOf)];
  const { character } = source.getLineAndCharacterOfPosition(start);
  const [line = ''] = splitLines(source.text.slice(start - character, start - character + 200), 1);
  return {
    codes: [code, ...(typeof messageText === 'string' ? [] : codesOf(messageText))],
    word: source.text.slice(start, start + length),
    line: start >= source.text.trimEnd().length ? '' : line.replace(/(['"`]).*?\1|\/\/.*/g, '').replaceAll('\t', ' '),
    isSyntax,
  };
}

/** Explains a value that is refused because it may be undefined. That error has no code of its own. */
function explainMissingValue(error: ts.Diagnostic, source: ts.SourceFile, checker: ts.TypeChecker): string | undefined {
  if (!NOT_ASSIGNABLE.includes(error.code)) return undefined;
  const { start = 0, length = 0 } = error;
  const around = (node: ts.Node): ts.Node =>
    node.forEachChild((child) => (child.pos <= start && start + length <= child.end ? around(child) : undefined)) ??
    node;
  const node = around(source);
  const { parent = node } = node;
  let value: ts.Node | undefined = node;
  if (ts.isReturnStatement(node)) value = node.expression;
  else if (ts.isVariableDeclaration(parent) || ts.isPropertyDeclaration(parent)) value = parent.initializer;
  else if (ts.isBinaryExpression(parent)) value = parent.right;
  if (!value || !ts.isExpression(value)) return undefined;
  const [type, wanted] = [checker.getTypeAtLocation(value), checker.getContextualType(value)];
  if (!wanted || !type.isUnion() || !checker.isTypeAssignableTo(type.getNonNullableType(), wanted)) return undefined;
  return 'The value may be missing. Keep it in a constant, and use "if" to check it first.';
}
