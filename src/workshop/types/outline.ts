import ts from 'typescript-6';
import type { Files } from '../files.js';
import { has, heritageOf, membersOf, nameOf, nodesOf, parse } from './syntax.js';

interface OutlineMember {
  readonly name: string;
  readonly parameterCount: number;
  /** This is the text of the doc comment. */
  readonly doc: string;
}

/** Describes one export of the starter, as plain data. */
export interface OutlineEntry extends Pick<OutlineMember, 'name' | 'doc'> {
  readonly file: string;
  readonly sort: 'class' | 'abstract class' | 'interface' | 'type' | 'function';
  readonly extends?: string;
  readonly implements: readonly string[];
  /** It names these other exports, besides those that it extends or implements. */
  readonly uses: readonly string[];
  readonly members: readonly OutlineMember[];
}

export type Outline = readonly OutlineEntry[];

export function exportsOf(source: ts.SourceFile): ts.Statement[] {
  return source.statements.filter((statement) => has(statement, ts.ModifierFlags.Export));
}

/** Describes every export of the starter, in the order of `files`. */
export function outlineOf(files: readonly string[], starter: Files): Outline {
  const exported = files.flatMap((file) => exportsOf(parse(file, starter[file] ?? '')));
  return exported.map((node) => {
    const source = node.getSourceFile();
    const { name, doc } = describe(node);
    const [parent] = heritageOf(node, 'extends').map((type) => type.getText());
    const interfaces = heritageOf(node, 'implements').map((type) => type.getText());
    const named = [...source.statements.filter(ts.isImportDeclaration), node]
      .flatMap((part) => nodesOf(part, ts.isIdentifier))
      .map(({ text }) => text);
    const uses = exported.map(nameOf).filter((other) => named.includes(other));
    return {
      name,
      doc,
      file: source.fileName,
      sort: sortOf(node),
      extends: parent,
      implements: interfaces,
      uses: uses.filter((other) => ![name, parent, ...interfaces].includes(other)),
      members: membersOf(node).map(describe),
    };
  });
}

export function sortOf(node: ts.Node): OutlineEntry['sort'] {
  if (ts.isClassLike(node)) return has(node, ts.ModifierFlags.Abstract) ? 'abstract class' : 'class';
  if (ts.isInterfaceDeclaration(node)) return 'interface';
  return ts.isTypeAliasDeclaration(node) ? 'type' : 'function';
}

/** Writes a method, a function or a type on one line, without its modifiers and its body. */
export function signatureOf(node: ts.Node): string {
  const parameters = ts.isFunctionLike(node) && node.parameters.map((parameter) => parameter.getText()).join(', ');
  const { type } = node as ts.HasType;
  const joint = parameters === false ? ' = ' : ': ';
  const written = nameOf(node) + (parameters === false ? '' : `(${parameters})`) + (type ? joint + type.getText() : '');
  return written.replace(/\s+/g, ' ');
}

function describe(node: ts.Node): OutlineMember {
  const comment = ts.getJSDocCommentsAndTags(node).at(-1)?.getText() ?? '';
  return {
    name: nameOf(node),
    parameterCount: ts.isFunctionLike(node) ? node.parameters.length : 0,
    doc: comment.replace(/^\/\*\*|\*\/$|^ *\*(?!\/) ?/gm, '').trim(),
  };
}

/** Finds a member in a class of the starter, and then in everything that the class extends or implements. */
export function findMember(outline: Outline, owner: string | undefined, name: string): OutlineMember[] {
  const entry = outline.find((each) => each.name === owner);
  if (!entry) return [];
  const inherited = [entry.extends, ...entry.implements].flatMap((parent) => findMember(outline, parent, name));
  return [...entry.members.filter((member) => member.name === name), ...inherited];
}
