import ts from 'typescript-6';
import type { Slip } from '../checker/report.js';
import { lineAt, nameOf, nodesOf } from './syntax.js';

/** Lists the members of a file's classes, and its functions and variables. */
const partsOf = (source: ts.SourceFile): ts.Node[] =>
  source.statements.flatMap((node): readonly ts.Node[] => {
    if (ts.isClassDeclaration(node)) return node.members;
    return ts.isVariableStatement(node) ? node.declarationList.declarations : [node];
  });

/**
 * Finds the parts of the first of `sources` that lead to an offset in `source`. A part leads there if it holds the
 * offset, or if it names a part that leads there.
 */
export function reachOf(sources: readonly ts.SourceFile[], source: ts.SourceFile, offset: number): Slip['reach'] {
  const parts = sources.flatMap(partsOf);
  const names = parts.map((part) => new Set(nodesOf(part, ts.isMemberName).map(({ text }) => text)));
  const holders = partsOf(source).filter(({ pos, end }) => pos <= offset && offset < end);
  const distances = new Map(holders.map((part) => [part, 0]));
  // A slip at the name of a variable is about sharing it. That concerns the constructor too, which should start afresh.
  if (holders.some((part) => ts.getNameOfDeclaration(part as ts.Declaration)?.getStart() === offset))
    for (const maker of parts.filter(ts.isConstructorDeclaration)) distances.set(maker, 1);
  // A Map's loop also visits the items that are added while it runs.
  for (const [part, distance] of distances) {
    const users = parts.filter((other, index) => !distances.has(other) && names[index]?.has(nameOf(part)));
    for (const user of users) distances.set(user, distance + 1);
  }
  return [...distances]
    .filter(([part]) => part.getSourceFile() === sources[0])
    .map(([part, distance]) => ({ first: lineAt(part), last: lineAt(part, part.end), distance }));
}
