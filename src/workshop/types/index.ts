// This folder reads a student's code with the TypeScript compiler, and runs none of it. The compiler is large, so the
// build bundles this folder as one separate file, which the terminal and the browser both load when they need it.

import ts from 'typescript-6';
import type { Assignment } from '../assignment.js';
import type { Inspection, Inspector } from '../checker/report.js';
import { type Files, resolveImport } from '../files.js';
import { COMPILER_OPTIONS, CONSOLE_TYPES } from '../starter.js';
import { STANDARD_TYPES } from './standard.generated.js';

/** Keeps one assignment's program between calls, so that only the changed files are read again. */
export class TypeInspector implements Inspector {
  readonly #service: ts.LanguageService;
  #files: Files = {};

  constructor(readonly assignment: Pick<Assignment, 'files' | 'starter'>) {
    const { options } = ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, '/');
    const read = (path: string): string | undefined =>
      path === '/standard.d.ts' ? STANDARD_TYPES + CONSOLE_TYPES : this.#files[path.slice('/work/'.length)];
    this.#service = ts.createLanguageService({
      getCompilationSettings: () => ({ ...options, lib: undefined }),
      getScriptFileNames: () => Object.keys(this.#files).map((name) => `/work/${name}`),
      getScriptVersion: (path) => (path === '/standard.d.ts' ? '' : (read(path) ?? '')),
      getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(read(path) ?? ''),
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => '/standard.d.ts',
      readFile: read,
      fileExists: (path) => read(path) !== undefined,
      resolveModuleNameLiterals: (specifiers, importer) =>
        specifiers.map(({ text }) => {
          const name = resolveImport(importer.slice('/work/'.length), text, Object.keys(this.#files));
          return { resolvedModule: name ? { resolvedFileName: `/work/${name}`, extension: '.ts' } : undefined };
        }),
    });
  }

  inspect(files: Files, file: string): Inspection {
    this.#files = files;
    const path = `/work/${file}`;
    const syntax = this.#service.getSyntacticDiagnostics(path);
    const problems = (syntax.length > 0 ? syntax : this.#service.getSemanticDiagnostics(path)).map((found) => ({
      file,
      line: (found.file?.getLineAndCharacterOfPosition(found.start ?? 0).line ?? 0) + 1,
      text: ts.flattenDiagnosticMessageText(found.messageText, ' '),
    }));
    return { problems, advice: [], leansOn: [], lines: {} };
  }
}
