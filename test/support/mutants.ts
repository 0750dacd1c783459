// A mutant is a copy of a file with one small, mechanical change. Good checks notice every change that matters.

import ts from 'typescript-6';
import { nameOf, nodesOf, parse } from '../../src/workshop/types/syntax.js';

const OPERATORS = {
  '+': ['-'],
  '-': ['+'],
  '*': ['/'],
  '/': ['*'],
  '%': ['*'],
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '===': ['!=='],
  '!==': ['==='],
  '&&': ['||'],
  '||': ['&&'],
  '+=': ['-=', '='],
  '-=': ['+=', '='],
};

/** The wording of a sentence is free, so a sentence is not changed. */
const isSentence = (text) => /^[A-Z].*[ .]/.test(text);

/** Lists the texts that may replace one node. */
function replacementsOf(node) {
  const text = node.getText();
  if (ts.isNumericLiteral(node)) {
    const value = Number(node.text);
    // A fraction is a chance, and the checks promise to notice one that is five points off.
    const step = Number.isInteger(value) ? 1 : 0.06;
    return [value + step, value - step].map((other) => (other < 0 ? `(${other})` : `${Number(other.toFixed(6))}`));
  }
  if (ts.isStringLiteral(node)) return isSentence(node.text) ? [] : [`${text.slice(0, -1)}x'`];
  if (text === 'true' || text === 'false') return [`${text === 'false'}`];
  if (ts.isPrefixUnaryExpression(node)) return [node.operand.getText()];
  if (ts.isPostfixUnaryExpression(node)) return [node.operand.getText() + (text.endsWith('++') ? '--' : '++')];
  if (ts.isBinaryExpression(node)) {
    const [left, operator, right] = [node.left, node.operatorToken, node.right].map((part) => part.getText());
    const halves = ['&&', '||', '??'].includes(operator) ? [left, right] : [];
    return [...(OPERATORS[operator] ?? []).map((other) => `${left} ${other} ${right}`), ...halves];
  }
  if (ts.isCallOrNewExpression(node)) {
    const values = node.arguments?.map((value) => value.getText()) ?? [];
    const start = text.slice(0, (node.arguments?.pos ?? 0) - node.getStart());
    return values
      .slice(1)
      .map((value, index) => `${start}${values.toSpliced(index, 2, value, values[index]).join(', ')})`);
  }
  const isGuard = ts.isIfStatement(node) && !node.elseStatement;
  return isGuard || ts.isExpressionStatement(node) || ts.isBreakOrContinueStatement(node) ? [';'] : [];
}

/** A comparison and a "!" are already turned round by `replacementsOf`. */
function negationsOf(node) {
  const { parent } = node;
  const isCondition = parent.condition === node || (ts.isIfStatement(parent) && parent.expression === node);
  return isCondition && !ts.isBinaryExpression(node) && !ts.isPrefixUnaryExpression(node)
    ? [`!(${node.getText()})`]
    : [];
}

const neverRuns = (node) =>
  ts.isImportDeclaration(node) || ts.isPartOfTypeNode(node) || ts.isThrowStatement(node.parent ?? node);
const isNamedPart = (node) =>
  ts.isClassElement(node) ||
  (ts.isVariableDeclaration(node) && ts.isSourceFile(node.parent.parent.parent)) ||
  ts.isFunctionDeclaration(node);

/** Shortens two texts to the part around their difference. */
function describeChange(...texts) {
  const [from, to] = texts.map((text) => text.replace(/\s+/g, ' ').replace(/\( /g, '('));
  const start = Math.max(0, [...from].findIndex((letter, index) => letter !== to[index]) - 30);
  const [before, after] = [from, to].map((text) => text.slice(start, start + 60).trim());
  return to === ';' ? `without ${before}` : `${before} -> ${after}`;
}

/** Lists the mutants of one file. A name has no line number, so it stays the same when other lines change. */
export function mutantsOf(file, text) {
  const source = parse(file, text);
  const counts = new Map();
  return nodesOf(source, (node) => node !== source && !ts.findAncestor(node, neverRuns)).flatMap((node) =>
    [...replacementsOf(node), ...negationsOf(node)]
      .filter((replacement) => replacement !== node.getText())
      .map((replacement) => {
        const name = `${file} ${nameOf(ts.findAncestor(node, isNamedPart) ?? source)}: ${describeChange(node.getText(), replacement)}`;
        counts.set(name, (counts.get(name) ?? 0) + 1);
        return {
          name: counts.get(name) > 1 ? `${name} (${counts.get(name)})` : name,
          line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1,
          text: text.slice(0, node.getStart()) + replacement + text.slice(node.end),
        };
      }),
  );
}
