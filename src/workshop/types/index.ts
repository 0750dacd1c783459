// This folder reads a student's code with the TypeScript compiler, and runs none of it. The compiler is large, so the
// build bundles this folder as one separate file, which the terminal and the browser both load when they need it.

import ts from 'typescript-6';
import type { Assignment } from '../assignment.js';
import type { Inspection, Inspector, Remark } from '../checker/report.js';
import type { Files } from '../files.js';
import { tamed } from '../sandbox/mishap.js';
import { adviceOn } from './advice.js';
import { type Completion, completionsAt, type Hover, hoverAt } from './editor.js';
import { additionsUsedIn, withOwnFiles } from './leaning.js';
import { type Outline, outlineOf } from './outline.js';
import { problemsIn } from './problems.js';
import { fileOf, Project } from './project.js';
import { reachOf } from './reach.js';
import { isOverflow, TOO_DEEP } from './screening.js';
import { slipsIn } from './slips.js';
import { standInFor } from './stand-in.js';
import { type Finding, has, lineAt, membersOf, nameOf } from './syntax.js';

export type { Completion } from './editor.js';
export type { OutlineEntry } from './outline.js';

/** An editor underlines the text between `from` and `to`. The two are equal if the remark is about the whole file. */
export interface Diagnostic extends Finding {
  readonly kind: 'problem' | 'slip' | 'advice';
}

const MOST_SLIPS = 20;

/** Keeps one assignment's program between calls, so that only the changed files are read again. */
export class TypeInspector implements Inspector {
  readonly #assignment: Pick<Assignment, 'files' | 'starter' | 'model'>;
  readonly #outline: Outline;
  #project: Project;

  constructor(assignment: Pick<Assignment, 'files' | 'starter' | 'model'>) {
    // The starter's other files are for extra credit. They must not change what TypeScript says about a marked file.
    const starter = Object.fromEntries(assignment.files.map((file) => [file, assignment.starter[file] ?? '']));
    this.#assignment = { files: assignment.files, starter, model: assignment.model };
    this.#outline = outlineOf(assignment.files, assignment.starter);
    this.#project = new Project(starter);
  }

  inspect(files: Files, file: string): Inspection {
    const nothing = {
      problems: [{ file, text: TOO_DEEP.text }],
      advice: [],
      slips: [],
      additions: [],
      lines: { constructor: 1 },
    };
    return this.#read<Inspection>(files, file, nothing, (source, project) => {
      const assigned = this.#assignment.files;
      const sources = withOwnFiles(project, file, assigned);
      // A file that the student added belongs to the first of the assignment's files that imports it.
      const earlier = assigned
        .slice(0, assigned.indexOf(file))
        .flatMap((name) => withOwnFiles(project, name, assigned));
      const owned = sources.filter((each) => !earlier.includes(each));
      const remarks = (find: (each: ts.SourceFile) => Finding[]): Remark[] =>
        owned.flatMap((each) => find(each).map((found) => remarkOf(each, found)));
      const problems = remarks((each) => problemsIn(project, each, this.#outline));
      const additions = sources.flatMap((each) => additionsUsedIn(project.checker, each, this.#outline));
      return {
        problems,
        advice: remarks((each) => adviceOn(project.checker, each)),
        slips: owned.flatMap((each) =>
          slipsIn(project.checker, each)
            .slice(0, MOST_SLIPS)
            .map((found) => ({ ...remarkOf(each, found), reach: reachOf(sources, each, found.from) })),
        ),
        additions: additions.filter(({ addedTo }) => addedTo !== file && assigned.includes(addedTo)),
        standIn: standInFor(source, this.#assignment.model[file] ?? ''),
        lines: linesOf(source),
      };
    });
  }

  /** Lists the problems, the slips and the advice that an editor should show in one file. */
  diagnostics(files: Files, file: string): Diagnostic[] {
    return this.#read<Diagnostic[]>(files, file, [], (source, project) => [
      ...problemsIn(project, source, this.#outline).map((found) => ({ ...found, kind: 'problem' as const })),
      ...slipsIn(project.checker, source).map((found) => ({ ...found, kind: 'slip' as const })),
      ...adviceOn(project.checker, source).map((found) => ({ ...found, kind: 'advice' as const })),
    ]);
  }

  /** Lists every name that could be typed at `offset`. The editor picks those that match the letters typed so far. */
  completions(files: Files, file: string, offset: number): Completion[] {
    return this.#read(files, file, [], (source, { service }) => completionsAt(service, source, offset, this.#outline));
  }

  hover(files: Files, file: string, offset: number): Hover | undefined {
    return this.#read(files, file, undefined, (source, { service }) => hoverAt(service, source, offset, this.#outline));
  }

  /** Describes the starter's exports, for a class diagram. */
  outline(): Outline {
    return this.#outline;
  }

  /** Answers a question about one file. Returns `otherwise` if TypeScript can't read the file. */
  #read<T>(files: Files, file: string, otherwise: T, answer: (source: ts.SourceFile, project: Project) => T): T {
    try {
      const source = this.#project.open(files, file);
      return source ? answer(source, this.#project) : otherwise;
    } catch (error) {
      if (!isOverflow(error)) throw error;
      // TypeScript was stopped in the middle of its work, so what it remembers can't be trusted.
      this.#project = new Project(this.#assignment.starter);
      return otherwise;
    }
  }
}

function remarkOf(source: ts.SourceFile, { from, to, text, isFromCompiler }: Finding): Remark {
  const { line, character } = source.getLineAndCharacterOfPosition(from);
  const remark = { file: fileOf(source), text: tamed(text, 700) };
  return to === 0 ? remark : { ...remark, line: line + 1, ...(isFromCompiler && { column: character + 1 }) };
}

/** If two declarations have the same name, an exported one wins. A class with no constructor gives its own line. */
function linesOf(source: ts.SourceFile): Record<string, number> {
  const isExported = (node: ts.Node): number => Number(has(node, ts.ModifierFlags.Export));
  const declarations = source.statements
    .flatMap((node): readonly ts.Node[] => (ts.isVariableStatement(node) ? node.declarationList.declarations : [node]))
    .toSorted((one, other) => isExported(one) - isExported(other))
    .flatMap((node) => [node, ...membersOf(node)]);
  const nameFor = (node: ts.Node): string => (ts.isClassLike(node) ? 'constructor' : nameOf(node));
  return Object.fromEntries([['constructor', 1], ...declarations.map((node) => [nameFor(node), lineAt(node)])]);
}
