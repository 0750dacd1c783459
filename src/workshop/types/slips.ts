// A slip is code that compiles, but almost surely does not do what the student meant. A slip costs no marks. If a check
// fails, the checker shows the nearest slip as the likely cause. Each rule here must stay silent about right code.

import ts from 'typescript-6';
import { type Finding, findingAt, has, isChanged, isList, isOperation, isText, nodesOf } from './syntax.js';

const EQUALS = ['==', '===', '!=', '!=='];

/** A rule looks at one node. It returns a sentence about that node, or a finding at another place, or nothing. */
export type Rule = (node: ts.Node, checker: ts.TypeChecker) => string | Finding | false | undefined;

/** Returns what the first matching rule says about each node. A finding that is repeated is listed once. */
export function findingsBy(rules: readonly Rule[], nodes: readonly ts.Node[], checker: ts.TypeChecker): Finding[] {
  const findings = nodes.flatMap((node) => {
    const found = rules.map((rule) => rule(node, checker)).find(Boolean);
    return typeof found === 'string' ? { from: node.getStart(), to: node.end, text: found } : found || [];
  });
  return [...new Map(findings.map((found) => [found.from, found])).values()];
}

/** Returns the text before a call's round brackets, such as `Math.random`. Any other node gives an empty string. */
const calleeOf = (node: ts.Node): string => (ts.isCallExpression(node) ? node.expression.getText() : '');

/** Returns the `if`, the loop or the `? :` whose condition holds this node, perhaps joined by !, && or ||. */
function testerOf(node: ts.Node): ts.Node | undefined {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent) || isNot(parent) || isOperation(parent, '&&', '||')) return testerOf(parent);
  if (ts.isConditionalExpression(parent) || ts.isForStatement(parent))
    return parent.condition === node ? parent : undefined;
  return ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent) ? parent : undefined;
}

const isNot = (node: ts.Node): boolean =>
  ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken;

/** Says whether the code calls `Math.random`, by itself or through one function of the student's. */
function draws(code: ts.Node, checker: ts.TypeChecker): boolean {
  return nodesOf(code, ts.isCallExpression).some((call) =>
    [call, checker.getResolvedSignature(call)?.declaration].some((each) => each?.getText().includes('Math.random()')),
  );
}

export const assignmentAsTest: Rule = (node, checker) => {
  if (!isOperation(node, '=')) return;
  const tester = testerOf(node);
  // A loop such as `while (item = items.pop())` means to assign, and so does an assignment in brackets of its own.
  const isMeant = ts.isCallExpression(node.right) && !(tester === node.parent && ts.isIfStatement(tester));
  const wanted = ts.isReturnStatement(node.parent) && checker.getContextualType(node);
  const isAnswer = wanted && wanted.flags & ts.TypeFlags.Boolean && ts.isLiteralExpression(node.right);
  if (isAnswer || (tester && !isMeant)) return `A single = changes ${node.left.getText()}. To compare, write ===.`;
};

export const uncalledMethod: Rule = (node, checker) => {
  if (!ts.isPropertyAccessExpression(node)) return;
  const { parent } = node;
  const isCallable = (each: ts.Node): boolean => checker.getTypeAtLocation(each).getCallSignatures().length > 0;
  const isOperand = isOperation(parent, '+', '-', '*', '/', '<', '>', '<=', '>=', ...EQUALS);
  const isValue = isOperand
    ? !(isCallable(parent.left) && isCallable(parent.right))
    : ts.isExpressionStatement(parent) || ts.isTemplateSpan(parent) || isNot(parent) || testerOf(node);
  const isMethod = isValue && (checker.getSymbolAtLocation(node)?.flags ?? 0) & ts.SymbolFlags.Method;
  if (isMethod && isCallable(node)) return `${node.name.text} is a method, and it is not called here. Put () after it.`;
};

const idleAssignment: Rule = (node) => {
  if (!isOperation(node, '=')) return;
  const [left, right] = [node.left.getText(), node.right.getText()];
  const isBackwards = right === `this.${left}` && ts.isConstructorDeclaration(node.parent.parent.parent ?? node);
  if (left === right || isBackwards) {
    const name = left.replace('this.', '');
    return `This line gives no field a new value. To keep ${name} in the object, write this.${name} = ${name}.`;
  }
  const [, sign] = /^=([+-]) /.exec(node.getText().slice(left.length).trimStart()) ?? [];
  return sign && `=${sign} replaces the old value of ${left}. To change the old value, write ${sign}=.`;
};

const lostResult: Rule = (node, checker) => {
  if (!ts.isExpressionStatement(node.parent)) return;
  if (isOperation(node, '==', '===')) return 'This line only compares. To give a new value, write a single =.';
  if (isOperation(node, '+', '-'))
    return 'The result of this line is thrown away. To change the value, write += or -=.';
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return;
  const { expression: owner, name } = node.expression;
  const isCopy = isList(checker, owner) && /^(?:slice|concat|filter|with|to[A-Z]\w+)$/.test(name.text);
  if (isCopy || isText(checker, owner))
    return `${name.text} does not change ${owner.getText()}. It returns a new value, which this line throws away.`;
};

const loneAlternative: Rule = (node) => {
  if (!isOperation(node, '||') || !ts.isLiteralExpression(node.right)) return;
  const test = isOperation(node.left, '||') ? node.left.right : node.left;
  if (!isOperation(test, ...EQUALS)) return;
  const whole = `${test.left.getText()} ${test.operatorToken.getText()} ${node.right.getText()}`;
  return `${node.right.getText()} is not compared with anything. Each side of || needs a whole test, such as ${whole}.`;
};

const plainQuotes: Rule = (node) =>
  ts.isStringLiteral(node) &&
  /\$\{.+\}/.test(node.text) &&
  'A value is put into a string only between backticks (`). Between plain quotes, the $ and the { } stay as they are.';

const objectAsText: Rule = (node, checker) => {
  if (!ts.isTemplateSpan(node.parent) || !ts.isExpression(node)) return;
  const type = checker.getTypeAtLocation(node);
  const isObject = (type.getSymbol()?.flags ?? 0) & ts.SymbolFlags.Class;
  if (
    isObject &&
    !checker
      .getApparentType(type)
      .getProperties()
      .some(({ name }) => name === 'toString')
  )
    return `${node.getText()} is an object, so it is written as [object Object]. Call one of its methods to get a text.`;
};

const returnInForEach: Rule = (node, checker) => {
  if (!ts.isReturnStatement(node) || !node.expression || ts.isCallExpression(node.expression)) return;
  const isValue = !(checker.getTypeAtLocation(node.expression).flags & ts.TypeFlags.VoidLike);
  if (isValue && calleeOf(ts.findAncestor(node, ts.isFunctionLike)?.parent ?? node).endsWith('.forEach'))
    return 'This return leaves only the function inside forEach, and its value is lost. Use a for...of loop instead.';
};

const roundedDraw: Rule = (node) =>
  calleeOf(node) === 'Math.round' &&
  /^Math\.round\([^()]*(?:Math\.random\(\) *\*|\* *Math\.random\(\))(?!.*\.5)/.test(node.getText()) &&
  'Math.round gives the lowest and the highest number only half of a fair chance. To pick evenly from 0 to n - 1, write Math.floor(Math.random() * n).';

const redrawnBound: Rule = (node, checker) => {
  if (!isOperation(node, '<', '<=') || !ts.isIdentifier(node.left)) return;
  const loop = ts.findAncestor(node, (each) => ts.isStatement(each));
  const counts = loop && ts.isForStatement(loop) && loop.incrementor?.getText().split(/\W+/).includes(node.left.text);
  if (counts && draws(node.right, checker))
    return 'This condition draws a new random limit before every turn of the loop. Draw the limit once, before the loop.';
};

const sharedVariable: Rule = (node, checker) => {
  if (!ts.isPropertyAccessExpression(node) && !ts.isIdentifier(node)) return;
  const { parent } = node;
  const isPushed = ts.isPropertyAccessExpression(parent) && parent.expression === node && parent.name.text === 'push';
  const member = (isPushed || isChanged(node)) && ts.findAncestor(node, ts.isClassElement);
  if (!member || has(member, ts.ModifierFlags.Static) || ts.isClassStaticBlockDeclaration(member)) return;
  // A class may mean to count or list its objects as they are made, or to work out a shared value once.
  if (isOperation(parent, '??=') || (!ts.isMethodDeclaration(member) && !isOperation(parent, '='))) return;
  const variable = checker.getSymbolAtLocation(node)?.valueDeclaration;
  if (variable?.getSourceFile() !== node.getSourceFile()) return;
  const shared = `so all objects share one ${node.getText()}, and each object changes it for the others.`;
  if (has(variable, ts.ModifierFlags.Static))
    return findingAt(variable, `This field is static, ${shared} Remove "static", and reach the field through "this."`);
  if (ts.isVariableDeclaration(variable) && ts.isSourceFile(variable.parent.parent.parent))
    return findingAt(variable, `This variable is outside the class, ${shared} Make it a field.`);
};

const missingBreak: Rule = (node) =>
  ts.isCaseClause(node) &&
  node !== node.parent.clauses.at(-1) &&
  ts.isExpressionStatement(node.statements.at(-1) ?? node) &&
  findingAt(node.expression, 'This case has no "break" at its end, so the code of the next case runs too.');

const negativeIndex: Rule = (node, checker) =>
  ts.isElementAccessExpression(node) &&
  /^-\d+$/.test(node.argumentExpression.getText()) &&
  (isList(checker, node.expression) || isText(checker, node.expression)) &&
  `A negative index in [ ] gives undefined. To count from the end, write .at(${node.argumentExpression.getText()}).`;

const sharedFilling: Rule = (node, checker) => {
  if (!ts.isCallExpression(node) || !calleeOf(node).endsWith('.fill') || ts.isPropertyAccessExpression(node.parent))
    return;
  const [item] = node.arguments;
  if (item && (ts.isNewExpression(item) || isList(checker, item) || calleeOf(item).endsWith('.fill')))
    return 'fill puts the very same object in every place. Use a loop to make a new object for each place.';
};

const SLIPS: readonly Rule[] = [
  assignmentAsTest,
  uncalledMethod,
  idleAssignment,
  lostResult,
  loneAlternative,
  plainQuotes,
  objectAsText,
  returnInForEach,
  roundedDraw,
  redrawnBound,
  sharedVariable,
  missingBreak,
  negativeIndex,
  sharedFilling,
];

export function slipsIn(checker: ts.TypeChecker, source: ts.SourceFile): Finding[] {
  return findingsBy(
    SLIPS,
    nodesOf(source, (node): node is ts.Node => node !== source),
    checker,
  );
}
