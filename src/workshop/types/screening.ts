// Each file is screened before TypeScript checks it. Screening finds what the Workshop does not allow, and removes
// whatever could change the result of another file. Every character keeps its place, so every line keeps its number.

import ts from 'typescript-6';
import { type Finding, has, nodesOf, parse } from './syntax.js';

export interface Screened {
  readonly text: string;
  readonly findings: readonly Finding[];
}

/** TypeScript calls itself once for each level of nesting. This limit keeps it from overflowing any stack. */
const MOST_DEPTH = 200;

export const TOO_DEEP: Finding = { from: 0, to: 0, text: 'The code in this file is nested too deeply to be checked.' };

export function screen(text: string): Screened {
  try {
    const source = parse('screened.ts', text);
    if (!isDeeperThan(MOST_DEPTH, source))
      return { text: defused(source), findings: [...silencersIn(source), ...refusalsIn(source)] };
  } catch (error) {
    if (!isOverflow(error)) throw error;
  }
  return { text: '', findings: [TOO_DEEP] };
}

/** Firefox has its own name for the error that a full stack throws. */
export function isOverflow(error: unknown): boolean {
  return error instanceof Error && ['RangeError', 'InternalError'].includes(error.name);
}

function isDeeperThan(depth: number, node: ts.Node): boolean {
  return depth === 0 || Boolean(node.forEachChild((child) => isDeeperThan(depth - 1, child)));
}

/** These blocks are `declare global` and `declare module "name"`. They add to the types that other files see. */
function reachesOtherFiles(node: ts.Node): node is ts.ModuleDeclaration {
  if (!ts.isModuleDeclaration(node)) return false;
  return ts.isStringLiteral(node.name) || (node.flags & ts.NodeFlags.GlobalAugmentation) !== 0;
}

function defused(source: ts.SourceFile): string {
  const references = [...source.referencedFiles, ...source.typeReferenceDirectives, ...source.libReferenceDirectives];
  const blocks = nodesOf(source, reachesOtherFiles).map((node) => ({ pos: node.getStart(), end: node.end }));
  if (references.length + blocks.length === 0) return source.text;
  const characters = source.text.split('');
  for (const { pos, end } of blocks) {
    for (let index = pos; index < end; index++) if (/\S/.test(source.text.charAt(index))) characters[index] = ' ';
  }
  // A reference is an ordinary comment once it has only two slashes.
  const header = source.statements[0]?.getStart() ?? source.end;
  const text = characters.join('');
  return (
    text.slice(0, header).replaceAll(/(?<=\/\/)\/+/g, (slashes) => ' '.repeat(slashes.length)) + text.slice(header)
  );
}

function silencersIn(source: ts.SourceFile): Finding[] {
  const matches = [...source.text.matchAll(/@ts-(?:ignore|expect-error|nocheck)/gi)];
  if (matches.length === 0) return [];
  const literals = nodesOf(source, (node) => ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node));
  return matches
    .filter(({ index }) => !literals.some((literal) => index < literal.end && index >= literal.getStart()))
    .map(({ 0: word, index }) => ({
      from: index,
      to: index + word.length,
      text: `${word} hides errors from TypeScript. Delete this comment, and mend any error that appears.`,
    }));
}

function refusalsIn(source: ts.SourceFile): Finding[] {
  return nodesOf(source, (node): node is ts.Node => refusalOf(node) !== undefined).map((node) => {
    const from = node.getStart();
    return { from, to: Math.min(node.end, source.getLineEndOfPosition(from)), text: refusalOf(node) ?? '' };
  });
}

/** Explains why the Workshop can't take a piece of code that TypeScript itself allows. */
function refusalOf(node: ts.Node): string | undefined {
  if (reachesOtherFiles(node)) return 'This block changes the types in other files, which the Workshop does not allow.';
  if (ts.isModuleDeclaration(node)) return "The Workshop can't run a namespace. Export its contents from a file.";
  if (ts.isDecorator(node)) return "The Workshop can't run a decorator. Call an ordinary function instead.";
  if (ts.isPropertyDeclaration(node) && has(node, ts.ModifierFlags.Accessor))
    return `The Workshop can't run "accessor". Use an ordinary field.`;
  const waits = ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && node.awaitModifier);
  if (waits && !ts.findAncestor(node, ts.isFunctionLike)) return `The Workshop can't run "await" outside a function.`;
  return undefined;
}
