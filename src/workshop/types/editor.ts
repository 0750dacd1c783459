// These functions answer an editor's questions. Every offset counts characters from the start of the file.

import ts from 'typescript-6';
import { importLineOf } from './explanations.js';
import { findMember, type Outline } from './outline.js';
import { fileOf } from './project.js';

export interface Completion {
  readonly label: string;
  /** This is TypeScript's word for it, such as `method`, `property`, `class`, `const` or `keyword`. */
  readonly kind: string;
  /** A name that the student or the starter declares should be offered before a standard name. */
  readonly isOwn: boolean;
  /** If the student picks this name, the editor must add this line at the top of the file. */
  readonly importLine?: string;
}

export interface Hover {
  readonly from: number;
  readonly to: number;
  readonly signature: string;
  /** This is the starter's doc comment if it has one for the name, or else the student's. It may be empty. */
  readonly doc: string;
}

/** TypeScript gives this rank to keywords and standard names. It gives a lower number to each nearer name. */
const STANDARD_RANK = '15';

export function completionsAt(
  service: ts.LanguageService,
  source: ts.SourceFile,
  offset: number,
  outline: Outline,
): Completion[] {
  const found = service.getCompletionsAtPosition(source.fileName, offset, {});
  const known = (found?.entries ?? []).filter(({ kind }) => kind !== ts.ScriptElementKind.warning);
  const completions = known.map(({ name, kind, sortText }) => ({ label: name, kind, isOwn: sortText < STANDARD_RANK }));
  if (!found || found.isMemberCompletion || !known.some(({ name }) => name === 'Array')) return completions;
  const imported = source.statements.filter(ts.isImportDeclaration).flatMap((line) => line.getText().split(/\W+/));
  const importable = outline.filter(({ name, file }) => file !== fileOf(source) && !imported.includes(name));
  return [
    ...completions,
    ...importable.map((entry) => ({
      label: entry.name,
      kind: entry.sort.replace('abstract ', ''),
      isOwn: true,
      importLine: importLineOf(entry),
    })),
  ];
}

export function hoverAt(
  service: ts.LanguageService,
  { fileName }: ts.SourceFile,
  offset: number,
  outline: Outline,
): Hover | undefined {
  const info = service.getQuickInfoAtPosition(fileName, offset);
  const signature = ts.displayPartsToString(info?.displayParts);
  // TypeScript says only `any` about a name that it can't find.
  if (!info || signature === 'any') return undefined;
  const docs = (service.getDefinitionAtPosition(fileName, offset) ?? []).toReversed().flatMap((definition) => {
    const { name, containerName, kind } = definition;
    const isConstructor = kind === ts.ScriptElementKind.constructorImplementationElement;
    const members = findMember(outline, containerName, isConstructor ? 'constructor' : name);
    const exported = outline.filter((entry) => entry.name === name && definition.fileName.endsWith(`/${entry.file}`));
    return [...members, ...exported].map(({ doc }) => doc);
  });
  const { start, length } = info.textSpan;
  return {
    from: start,
    to: start + length,
    signature,
    doc: docs.find(Boolean) ?? ts.displayPartsToString(info.documentation),
  };
}
