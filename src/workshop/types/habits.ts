// One mistake, often a habit from Python or Java, can cause several type errors that don't name it. The rules here look
// for such a mistake in the statement that has an error. What they find is shown in place of that statement's errors.

import ts from 'typescript-6';
import { assignmentAsTest, findingsBy, type Rule, uncalledMethod } from './slips.js';
import { type Finding, findingAt, has, isList, isOperation, isText, isWrapper, lineageOf, nameOf } from './syntax.js';

const ORDERS = ['<', '<=', '>', '>='];
const ARITHMETIC = ['+', '-', '*', '/'];

/** Each pattern matches names that lists or strings have in other languages. The text is what TypeScript has instead. */
const OTHER_NAMES: readonly (readonly [RegExp, ofList: string | undefined, ofText?: string])[] = [
  [/^(?:add|append)$/, '.push(item)', '+'],
  [/^(?:addAll|extend)$/, '.push(...items)'],
  [/^contains$/, '.includes(item)', '.includes(part)'],
  [/^(?:size|len)$/, '.length', '.length'],
  [/^isEmpty$/, '.length === 0', '.length === 0'],
  [/^(?:get|set)$/, '[index]'],
  [/^index$/, '.indexOf(item)', '.indexOf(part)'],
  [/^remove$/, '.splice(index, 1)'],
  [/^clear$/, '.length = 0'],
  [/^(?:copy|clone)$/, '.slice()'],
  [/^strip$/, undefined, '.trim()'],
  [/^lower$/, undefined, '.toLowerCase()'],
  [/^upper$/, undefined, '.toUpperCase()'],
  [/^equals(?:IgnoreCase)?$/, undefined, '==='],
];

const otherName: Rule = (node, checker) => {
  if (!ts.isPropertyAccessExpression(node)) return;
  const [, ofList, ofText] = OTHER_NAMES.find(([pattern]) => pattern.test(node.name.text)) ?? [];
  const say = (sort: string, instead: string): Finding =>
    findingAt(node.name, `${sort} has no ${node.name.text} in TypeScript. Do that with ${instead} instead.`);
  if (ofList && isList(checker, node.expression)) return say('An array', ofList);
  if (ofText && isText(checker, node.expression)) return say('A string', ofText);
};

const loopOverIndexes: Rule = (node, checker) => {
  if (!ts.isIdentifier(node)) return;
  if (ts.isElementAccessExpression(node.parent) && node.parent.argumentExpression === node) return;
  const variable = checker.getSymbolAtLocation(node)?.valueDeclaration;
  const loop = variable?.parent?.parent;
  if (!variable || !loop || !ts.isForInStatement(loop) || !isList(checker, loop.expression)) return;
  const right = `for (const ${node.text} of ${loop.expression.getText()})`;
  return findingAt(variable, `A loop with "in" gives the indexes, as strings. To get the items, write ${right}.`);
};

const wrongOperator: Rule = (node, checker) => {
  if (!ts.isBinaryExpression(node)) return;
  const { left, right, operatorToken } = node;
  const sides = [left, right];
  const is = (...operators: string[]): boolean => operators.includes(operatorToken.getText());
  if (is('in') && (isList(checker, right) || isText(checker, right)))
    return `"in" does not search an array or a string. Write ${right.getText()}.includes(${left.getText()}).`;
  if (is(...ORDERS) && isOperation(left, ...ORDERS))
    return `Comparisons can't be chained. Write ${left.getText()} && ${node.getText().slice(left.right.getStart() - node.getStart())}.`;
  if (is('*') && ts.isStringLiteralLike(left) && Number.isNaN(Number(left.text)))
    return `* does not repeat a string. Write ${left.getText()}.repeat(${right.getText()}).`;
  if (is('*') && isList(checker, left)) return '* does not repeat an array. Use a loop that pushes each item.';
  if (is('+', '+=') && sides.every((side) => isList(checker, side)))
    return `+ does not join arrays. This makes a joined array: [...${left.getText()}, ...${right.getText()}].`;
  if (is(',') && ts.isElementAccessExpression(node.parent))
    return `Each index needs its own square brackets. Write [${left.getText()}][${right.getText()}].`;
  if (is('??') && isOperation(left, ...ARITHMETIC))
    return `${left.operatorToken.getText()} is worked out before ??, so the ?? comes too late. Add round brackets: (${left.right.getText()} ?? ${right.getText()}).`;
  if (is(...ARITHMETIC, ...ORDERS) && sides.some((side) => isWrapper(checker.getTypeAtLocation(side).symbol?.name)))
    return 'One side has the type Number, String or Boolean. Write those types with a small first letter.';
  if (is('-', '*', '/') && sides.some((side) => isText(checker, side)))
    return 'One side is a string, and arithmetic needs numbers. Number(text) reads a number, and text.repeat(n) repeats a string.';
};

const calledSuper: Rule = (node) =>
  ts.isPropertyAccessExpression(node) &&
  node.expression.getText() === 'super()' &&
  `To reach a method of the parent, write super.${node.name.text}, with no brackets after super.`;

const repeatedField: Rule = (node, checker) => {
  const isField = (each: ts.Node): boolean =>
    ts.isPropertyDeclaration(each) || ts.isParameterPropertyDeclaration(each, each.parent);
  const owner = isField(node) && !nameOf(node).startsWith('#') && ts.findAncestor(node, ts.isClassLike);
  const [, parent] = owner ? lineageOf(checker, owner) : [];
  const first = parent && checker.getTypeAtLocation(parent).getProperty(nameOf(node))?.valueDeclaration;
  if (!parent || !first || !isField(first) || ![first, node].some((each) => has(each, ts.ModifierFlags.Private)))
    return;
  const text = `${nameOf(parent)} already has a field ${nameOf(node)}, so a subclass must not declare it again. Remove this field, and use the parent's methods. If it is for something else, give it another name.`;
  return findingAt(node, text);
};

const HABITS = [
  otherName,
  loopOverIndexes,
  wrongOperator,
  calledSuper,
  repeatedField,
  assignmentAsTest,
  uncalledMethod,
];

/** Finds the mistakes in the statement, or in the member of a class, that holds the node of an error. */
export function habitsAround(node: ts.Node, checker: ts.TypeChecker): Finding[] {
  const nodes: ts.Node[] = [];
  const visit = (each: ts.Node): void => {
    nodes.push(each);
    each.forEachChild((child) => (ts.isStatement(child) || ts.isBlock(child) ? undefined : visit(child)));
  };
  const holder = ts.findAncestor(node, (each) => ts.isStatement(each) || ts.isClassElement(each));
  if (holder) visit(holder);
  return findingsBy(HABITS, nodes, checker).map((found) => ({ ...found, isFromCompiler: true }));
}
