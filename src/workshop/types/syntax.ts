import ts from 'typescript-6';

/** A finding is something that is said about a piece of a file. `from` and `to` count characters from 0. */
export interface Finding {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  /** This is true for an error of TypeScript's own, and not for a rule of the Workshop. */
  readonly isFromCompiler?: boolean;
}

export function findingAt(node: ts.Node, text: string): Finding {
  const shown = ts.getNameOfDeclaration(node as ts.Declaration) ?? node;
  return { from: shown.getStart(), to: shown.end, text };
}

export function parse(name: string, text: string): ts.SourceFile {
  return ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);
}

/** Lists a node and every node inside it that passes the test, in the order of the text. */
export function nodesOf<Found extends ts.Node>(root: ts.Node, test: (node: ts.Node) => node is Found): Found[] {
  const found: Found[] = [];
  const visit = (node: ts.Node): void => {
    if (test(node)) found.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return found;
}

export function nameOf(node: ts.Node): string {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  return name && (ts.isMemberName(name) || ts.isStringLiteral(name)) ? name.text : '';
}

/** Says whether a declaration has any of the modifiers in `flags`. */
export function has(node: ts.Node | undefined, flags: ts.ModifierFlags): boolean {
  return node !== undefined && (ts.getCombinedModifierFlags(node as ts.Declaration) & flags) !== 0;
}

export function membersOf(node: ts.Node): readonly ts.NamedDeclaration[] {
  return ts.isClassLike(node) || ts.isInterfaceDeclaration(node) ? node.members : [];
}

/** Lists what follows `extends`, or what follows `implements`, in the heading of a class or an interface. */
export function heritageOf(node: ts.Node, word: 'extends' | 'implements'): readonly ts.ExpressionWithTypeArguments[] {
  const token = word === 'extends' ? ts.SyntaxKind.ExtendsKeyword : ts.SyntaxKind.ImplementsKeyword;
  const clauses = ts.isClassLike(node) || ts.isInterfaceDeclaration(node) ? node.heritageClauses : undefined;
  return clauses?.find((clause) => clause.token === token)?.types ?? [];
}

/** Lists a class and every class that it extends, nearest first. With more `words`, it lists interfaces too. */
export function lineageOf(
  checker: ts.TypeChecker,
  start: ts.Node,
  words: readonly ('extends' | 'implements')[] = ['extends'],
): ts.Node[] {
  // A Set's loop also visits the items that are added while it runs.
  const lineage = new Set([start]);
  for (const node of lineage) {
    for (const parent of words.flatMap((word) => heritageOf(node, word))) {
      for (const declaration of checker.getTypeAtLocation(parent).getSymbol()?.declarations ?? []) {
        lineage.add(declaration);
      }
    }
  }
  return [...lineage];
}

/** Says whether TypeScript failed to find the class or interface that follows `extends` or `implements`. */
export function isUnknown(checker: ts.TypeChecker, parent: ts.ExpressionWithTypeArguments): boolean {
  const symbol = checker.getSymbolAtLocation(parent.expression);
  return ts.isIdentifier(parent.expression) && !(symbol && originOf(checker, symbol).declarations?.length);
}

/** Says whether a name is one of the object types that a student may confuse with string, number and boolean. */
export function isWrapper(name = ''): boolean {
  return ['String', 'Number', 'Boolean'].includes(name);
}

/** Follows a symbol that is only an import, or an export of another name, to the symbol that it stands for. */
export function originOf(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** Says whether a node is given a new value, as by = or ++. */
export function isChanged({ parent, pos }: ts.Node): boolean {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return parent.operator === PlusPlusToken || parent.operator === MinusMinusToken;
  if (!ts.isBinaryExpression(parent) || parent.left.pos !== pos) return false;
  return parent.operatorToken.kind >= FirstAssignment && parent.operatorToken.kind <= LastAssignment;
}

/** Says whether a node joins two values with one of these operators. */
export function isOperation(node: ts.Node, ...operators: string[]): node is Operation {
  return ts.isBinaryExpression(node) && operators.includes(ts.tokenToString(node.operatorToken.kind) ?? '');
}

/** A node that fails the test above may still be a binary expression. This narrower type tells TypeScript so. */
type Operation = ts.BinaryExpression & { readonly isOperation: true };

export function isList(checker: ts.TypeChecker, node: ts.Node): boolean {
  return checker.isArrayType(checker.getTypeAtLocation(node));
}

export function isText(checker: ts.TypeChecker, node: ts.Node): boolean {
  return (checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(node)).flags & ts.TypeFlags.String) !== 0;
}

/** Returns `size` for the code `this.size`, unless it is called. Any other node gives an empty string. */
export function ownFieldOf(node: ts.Node | undefined): string {
  if (!node || !ts.isPropertyAccessExpression(node) || node.expression.kind !== ts.SyntaxKind.ThisKeyword) return '';
  return ts.isCallExpression(node.parent) && node.parent.expression === node ? '' : node.name.text;
}

/** Returns the line of an offset in a node's file. Lines count from 1. */
export function lineAt(node: ts.Node, offset: number = node.getStart()): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(offset).line + 1;
}
