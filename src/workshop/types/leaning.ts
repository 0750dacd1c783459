// A student may add members and exports to one file, and use them in another. The second file then leans on the first.
// The checker must know this, because the model's file has none of those additions and so can't simply stand in.

import ts from 'typescript-6';
import type { Addition } from '../checker/report.js';
import { findMember, type Outline } from './outline.js';
import { fileOf, type Project } from './project.js';
import { has, lineAt, lineageOf, nameOf, nodesOf, originOf, ownFieldOf } from './syntax.js';

/** Lists a file, and the student's own files that it imports directly or through other files of his own. */
export function withOwnFiles(project: Project, file: string, assigned: readonly string[]): ts.SourceFile[] {
  // A Set's loop also visits the items that are added while it runs.
  const names = new Set([file]);
  for (const name of names) {
    for (const statement of project.sourceOf(name)?.statements ?? []) {
      const { moduleSpecifier } = statement as ts.ImportDeclaration | ts.ExportDeclaration;
      const other =
        moduleSpecifier && ts.isStringLiteral(moduleSpecifier) && project.resolve(name, moduleSpecifier.text);
      if (other && !assigned.includes(other)) names.add(other);
    }
  }
  return [...names].flatMap((name) => project.sourceOf(name) ?? []);
}

/** `owner` is the part of the assignment that the student added `node` to. */
function additionOf(node: ts.Node, name: string, owner: ts.Node = node): Addition {
  const isField = ts.isPropertyDeclaration(node) || ts.isParameter(node) || ts.isPropertyAccessExpression(node);
  return { name, file: fileOf(node), line: lineAt(node), addedTo: fileOf(owner), isField };
}

/** Lists what the student added that `source` uses or overrides. An addition may be repeated. */
export function additionsUsedIn(checker: ts.TypeChecker, source: ts.SourceFile, outline: Outline): Addition[] {
  const isGiven = (node: ts.Node): boolean =>
    outline.some(({ name, file }) => name === nameOf(node) && file === fileOf(node));

  const ofExport = (symbol: ts.Symbol | undefined): Addition[] => {
    const declaration = symbol && originOf(checker, symbol).valueDeclaration;
    return declaration && !isGiven(declaration) ? [additionOf(declaration, nameOf(declaration))] : [];
  };

  /** A mistake in a class may lose the declaration of a field. This finds a line of the class that still uses it. */
  const lostField = ({ symbol }: ts.Type, name: string): ts.Node | undefined =>
    (symbol?.valueDeclaration ? lineageOf(checker, symbol.valueDeclaration) : [])
      .filter(isGiven)
      .flatMap((owner) => nodesOf(owner, ts.isPropertyAccessExpression))
      .findLast((use) => ownFieldOf(use) === name);

  /** Returns the member that an object gets from a class of the assignment, unless the starter has that member. */
  const ofMember = (type: ts.Type, name: string): Addition[] => {
    const object = checker.getApparentType(type.getNonNullableType());
    const member = object.getProperty(name);
    if (object.getSymbol()?.flags === ts.SymbolFlags.ValueModule) return ofExport(member);
    const place = member ? member.valueDeclaration : lostField(object, name);
    const owner = ts.findAncestor(place, ts.isClassLike);
    if (!place || !owner) return [];
    const lineage = lineageOf(checker, object.getSymbol()?.valueDeclaration ?? owner);
    const given = lineage.slice(0, lineage.indexOf(owner) + 1).findLast(isGiven) ?? owner;
    const isAdded = findMember(outline, nameOf(given), name).length === 0 && isGiven(given);
    return isAdded ? [additionOf(place, `${nameOf(owner)}.${name}`, given)] : [];
  };

  /** Returns the method or constructor that a call uses, if the call fills a parameter that the student added. */
  const ofCall = (call: ts.CallExpression | ts.NewExpression): Addition[] => {
    const called = call.arguments?.length ? checker.getResolvedSignature(call)?.declaration : undefined;
    const [given] = called && isGiven(called.parent) ? findMember(outline, nameOf(called.parent), nameOf(called)) : [];
    if (!called || !given || (call.arguments?.length ?? 0) <= given.parameterCount) return [];
    return [additionOf(called, `a new parameter of ${nameOf(called.parent)}.${given.name}`)];
  };

  const additionsUsedBy = (node: ts.Node): Addition[] => {
    const typeOf = (other: ts.Node): ts.Type => checker.getTypeAtLocation(other);
    if (ts.isImportSpecifier(node) || ts.isExportSpecifier(node) || (ts.isImportClause(node) && node.name))
      return ofExport(node.name && checker.getSymbolAtLocation(node.name));
    if (ts.isPropertyAccessExpression(node)) return ofMember(typeOf(node.expression), node.name.text);
    if (ts.isElementAccessExpression(node) && ts.isStringLiteral(node.argumentExpression))
      return ofMember(typeOf(node.expression), node.argumentExpression.text);
    if (ts.isBindingElement(node)) return ofMember(typeOf(node.parent), (node.propertyName ?? node.name).getText());
    if (ts.isCallOrNewExpression(node)) return ofCall(node);
    if (!ts.isClassElement(node) || !ts.isClassLike(node.parent) || has(node, ts.ModifierFlags.Static)) return [];
    const [, parent] = lineageOf(checker, node.parent);
    return parent ? ofMember(typeOf(parent), nameOf(node)) : [];
  };

  return nodesOf(source, (_): _ is ts.Node => true).flatMap(additionsUsedBy);
}
