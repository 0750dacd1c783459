import ts from 'typescript-6';
import { splitLines } from '../../core/text/format.js';
import { UNFINISHED_DOT } from '../sandbox/mishap.js';
import { declarationProblems } from './declarations.js';
import { type ErrorFacts, explain, UNKNOWN_MEMBER, UNKNOWN_NAME } from './explanations.js';
import { habitsAround } from './habits.js';
import type { Outline } from './outline.js';
import { fileOf, type Project } from './project.js';
import { TOO_DEEP } from './screening.js';
import { type Finding, heritageOf, isText, isUnknown, lineAt, nodesOf } from './syntax.js';

/** The codes of "Type A is not assignable to type B", for a value and for an argument. */
const NOT_ASSIGNABLE = [2322, 2345];

/** Finds everything in one file that fails the check of compiling. */
export function problemsIn(project: Project, source: ts.SourceFile, outline: Outline): Finding[] {
  const { findings } = project.screened(fileOf(source));
  if (findings.includes(TOO_DEEP)) return [TOO_DEEP];
  // TypeScript can only guess at what follows a syntax error, so its later errors would mislead the student.
  const [syntax] = project.service.getSyntacticDiagnostics(source.fileName);
  if (syntax)
    return [unfinishedDot(syntax, source) ?? inPlainWords(syntax, explain(factsOf(syntax, source, true), outline))];
  const { checker } = project;
  const errors = project.service
    .getSemanticDiagnostics(source.fileName)
    .filter((error) => !mayBeInherited(error, source, checker));
  const explained = (error: ts.Diagnostic): Finding =>
    (UNKNOWN_MEMBER.includes(error.code) && unfinishedDot(error, source)) ||
    inPlainWords(error, explain(factsOf(error, source, false), outline) ?? explainWrongValue(error, source, checker));
  const starter = project.starterOf(fileOf(source));
  const others = errors
    .filter(({ code }) => !UNKNOWN_NAME.includes(code))
    .map((error) => ({ error, habits: habitsAround(nodeOf(error, source), checker) }));
  // An unknown name or a wrong habit often causes the other problems, so it comes before them.
  return [
    ...findings,
    ...errors.filter(({ code }) => UNKNOWN_NAME.includes(code)).map(explained),
    ...new Map(others.flatMap(({ habits }) => habits).map((habit) => [habit.from, habit])).values(),
    ...(starter ? declarationProblems(checker, source, starter) : []),
    ...others.flatMap(({ error, habits }) => (habits.length > 0 ? [] : explained(error))),
  ];
}

/** Returns the smallest node that holds all of an error's text. */
function nodeOf(error: ts.Diagnostic, outer: ts.Node): ts.Node {
  const { start = 0, length = 0 } = error;
  const inner = outer.forEachChild((child) => (child.pos <= start && start + length <= child.end ? child : undefined));
  return inner ? nodeOf(error, inner) : outer;
}

/** If a dot has no name after it, TypeScript takes the next word as the name, and reports an error on that word's line. */
function unfinishedDot({ start = 0 }: ts.Diagnostic, source: ts.SourceFile): Finding | undefined {
  const access = nodesOf(source, ts.isPropertyAccessExpression).find(({ name }) => {
    if (name.pos > start) return false;
    if (name.text) return lineAt(name) > lineAt(source, name.pos) && lineAt(name) === lineAt(source, start);
    // TypeScript reports a missing name at once, and the first syntax error is the only one that is shown.
    return true;
  });
  return access && { from: access.name.pos - 1, to: access.name.pos, text: UNFINISHED_DOT, isFromCompiler: true };
}

/** While the parent of a class can't be found, nobody can tell which members the class inherits. */
function mayBeInherited(error: ts.Diagnostic, source: ts.SourceFile, checker: ts.TypeChecker): boolean {
  if (!UNKNOWN_MEMBER.includes(error.code)) return false;
  const { parent: use = source } = nodeOf(error, source);
  const owner = use.getText().startsWith('this.') && ts.findAncestor(use, ts.isClassLike);
  return Boolean(owner && heritageOf(owner, 'extends').some((parent) => isUnknown(checker, parent)));
}

function inPlainWords({ start = 0, length = 0, messageText }: ts.Diagnostic, words = ''): Finding {
  const message = ts.flattenDiagnosticMessageText(messageText, ' ').replace(/ +/g, ' ').replaceAll('"/work/', '"./');
  const short = message.length > 400 ? `${message.slice(0, 400)}...` : message;
  return { from: start, to: start + length, text: `${short} ${words}`.trim(), isFromCompiler: true };
}

function factsOf(
  { start = 0, length = 0, code, messageText }: ts.Diagnostic,
  source: ts.SourceFile,
  isSyntax: boolean,
): ErrorFacts {
  const codesOf = (chain: ts.DiagnosticMessageChain): number[] => [chain.code, ...(chain.next ?? []).flatMap(codesOf)];
  const { character } = source.getLineAndCharacterOfPosition(start);
  const [line = ''] = splitLines(source.text.slice(start - character, start - character + 200), 1);
  const word = source.text.slice(start, start + length);
  return {
    codes: [code, ...(typeof messageText === 'string' ? [] : codesOf(messageText))],
    word,
    use: `${source.text.endsWith('this.', start) ? 'this.' : ''}${word}${source.text[start + length] === '(' ? '(' : ''}`,
    line: start >= source.text.trimEnd().length ? '' : line.replace(/(['"`]).*?\1|\/\/.*/g, '').replaceAll('\t', ' '),
    isSyntax,
  };
}

/** Explains a value that is refused because it is a text, or may be undefined. Neither error has a code of its own. */
function explainWrongValue(error: ts.Diagnostic, source: ts.SourceFile, checker: ts.TypeChecker): string | undefined {
  if (!NOT_ASSIGNABLE.includes(error.code)) return undefined;
  const node = nodeOf(error, source);
  const { parent = node } = node;
  let value: ts.Node | undefined = node;
  if (ts.isReturnStatement(node)) value = node.expression;
  else if (ts.isVariableDeclaration(parent) || ts.isPropertyDeclaration(parent)) value = parent.initializer;
  else if (ts.isBinaryExpression(parent)) value = parent.right;
  if (!value || !ts.isExpression(value)) return undefined;
  const [type, wanted] = [checker.getTypeAtLocation(value), checker.getContextualType(value)];
  const fits = (other: ts.Type): boolean => Boolean(wanted && checker.isTypeAssignableTo(other, wanted));
  if (isText(checker, value) && fits(checker.getBooleanType()))
    return 'Anything between quotes is a string. Write true or false without quotes.';
  if (isText(checker, value) && fits(checker.getNumberType()))
    return 'Write a number without quotes. To read a number from a string, use Number(text).';
  if (!type.isUnion() || !fits(type.getNonNullableType())) return undefined;
  return 'The value may be missing. Keep it in a constant, and use "if" to check it first.';
}
