// Advice is about design, and costs no marks. Each function here looks for one habit that makes a program hard to change.

import ts from 'typescript-6';
import { type Finding, findingAt, has, isChanged, isWrapper, lineageOf, membersOf, nameOf, nodesOf } from './syntax.js';

export function adviceOn(checker: ts.TypeChecker, source: ts.SourceFile): Finding[] {
  return [
    ...changedFields(checker, source),
    ...repeatedMethods(checker, source),
    ...printing(source),
    ...wrappers(source),
  ];
}

function changedFields(checker: ts.TypeChecker, source: ts.SourceFile): Finding[] {
  const findings = new Map<ts.Node, Finding>();
  for (const use of nodesOf(source, ts.isPropertyAccessExpression).filter(isChanged)) {
    const field = ts.isIdentifier(use.name) && checker.getSymbolAtLocation(use)?.valueDeclaration;
    if (!field || !(ts.isPropertyDeclaration(field) || ts.isParameter(field))) continue;
    const isFirstValue = ts.findAncestor(use, ts.isFunctionLike)?.kind === ts.SyntaxKind.Constructor;
    if (isFirstValue || has(field, ts.ModifierFlags.NonPublicAccessibilityModifier)) continue;
    const text = `The field ${use.name.text} is public and it changes, so any class could give it a wrong value. Make it private, and change it only through methods.`;
    findings.set(field, findingAt(field.getSourceFile() === source ? field : use, text));
  }
  return [...findings.values()];
}

/** Names the method that each statement calls, or the field that it sets. */
function effectsOf(method: ts.Node): string[] {
  return nodesOf(method, ts.isExpressionStatement).flatMap(({ expression }) => {
    const target = expression.forEachChild((first) => first);
    return target && ts.isPropertyAccessExpression(target) ? [target.name.text] : [];
  });
}

function repeatedMethods(checker: ts.TypeChecker, source: ts.SourceFile): Finding[] {
  return nodesOf(source, ts.isMethodDeclaration).flatMap((method) => {
    const name = nameOf(method);
    const inherited = lineageOf(checker, method.parent).slice(1).flatMap(membersOf);
    const replaced = inherited.find((member) => nameOf(member) === name);
    if (!replaced || method.parent.getText().includes(`super.${name}`)) return [];
    const [own, parents] = [effectsOf(method), effectsOf(replaced)];
    const repeated = parents.filter((effect) => own.includes(effect));
    if (repeated.length < Math.max(2, parents.length / 2)) return [];
    const text = `This method repeats the work of ${nameOf(replaced.parent)}.${name}. Call super.${name}(...) instead, so that the work is written only once.`;
    return findingAt(method, text);
  });
}

function printing(source: ts.SourceFile): Finding[] {
  const isConsole = ({ expression }: ts.PropertyAccessExpression): boolean =>
    ts.isIdentifier(expression) && expression.text === 'console';
  const use = nodesOf(source, ts.isPropertyAccessExpression).find(isConsole);
  const text =
    'The console is useful while you look for a mistake, but remove this line afterwards. Only the view should print, so that the same classes can work with any screen.';
  return use ? [findingAt(use, text)] : [];
}

function wrappers(source: ts.SourceFile): Finding[] {
  const use = nodesOf(source, ts.isTypeReferenceNode).find((type) => isWrapper(type.getText()));
  const text =
    'Write the types string, number and boolean with a small first letter. A capital names a different type.';
  return use ? [findingAt(use, text)] : [];
}
