import ts from 'typescript-6';
import { type Files, resolveImport } from '../files.js';
import { COMPILER_OPTIONS, CONSOLE_TYPES } from '../starter.js';
import { type Screened, screen } from './screening.js';
import { STANDARD_TYPES } from './standard.generated.js';

const STANDARD = '/standard.d.ts';
const WORK = '/work/';
const STARTER = '/starter/';

/** A file of declarations, such as `console.d.ts`, would add its names to every other file. So it is never read. */
const isCode = (name: string): boolean => name.endsWith('.ts') && !/\.d\.([^/]*\.)?ts$/.test(name);

const pathOf = (file: string): string => WORK + file;

/** Returns the name of the student's file that holds a node. A node of any other file gives an empty string. */
export function fileOf(node: ts.Node): string {
  const { fileName } = node.getSourceFile();
  return fileName.startsWith(WORK) ? fileName.slice(WORK.length) : '';
}

/**
 * Shows a student's files to TypeScript as if they were on a disk. The starter's files stand beside them, and their
 * imports lead to the student's files. So `Cave` means the same class in his `Board` and in the starter's `Board`.
 */
export class Project {
  readonly service: ts.LanguageService;
  readonly #starter: Files;
  /** Each key is the text of a file as the student wrote it. */
  #screened = new Map<string, Screened>();
  #files = new Map<string, string>();
  #roots: string[] = [];
  #version = 0;

  constructor(starter: Files) {
    this.#starter = starter;
    const { options } = ts.convertCompilerOptionsFromJson({ ...COMPILER_OPTIONS, lib: undefined }, '/');
    this.service = ts.createLanguageService({
      getCompilationSettings: () => options,
      getProjectVersion: () => String(this.#version),
      getScriptFileNames: () => this.#roots,
      // The names are part of the version, because a new file may change what an old file's imports mean.
      getScriptVersion: (path) => (path === STANDARD ? '' : `${[...this.#files.keys()]} ${this.#read(path)}`),
      getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(this.#read(path) ?? ''),
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => STANDARD,
      useCaseSensitiveFileNames: () => true,
      readFile: (path) => this.#read(path),
      fileExists: (path) => this.#read(path) !== undefined,
      resolveModuleNameLiterals: (specifiers, importer) =>
        specifiers.map(({ text }) => {
          const name = this.resolve(importer.replace(/^\/\w+\//, ''), text);
          return { resolvedModule: name ? { resolvedFileName: pathOf(name), extension: '.ts' } : undefined };
        }),
    });
  }

  /** Makes these files the current ones, and returns `file` as TypeScript has read it. */
  open(files: Files, file: string): ts.SourceFile | undefined {
    const code = new Map(Object.entries(files).filter(([name]) => isCode(name)));
    const isSame = code.size === this.#files.size && [...code].every(([name, text]) => this.#files.get(name) === text);
    const assigned = Object.keys(this.#starter);
    const own = [...new Set([...assigned, file])].filter((name) => code.has(name));
    // A file that was opened earlier must leave the program, or its global types could change what is said of this one.
    const roots = [...own.map(pathOf), ...assigned.map((name) => STARTER + name)];
    if (!isSame || roots.join() !== this.#roots.join()) {
      const texts = new Set(code.values());
      this.#screened = new Map([...this.#screened].filter(([text]) => texts.has(text)));
      this.#files = code;
      this.#roots = roots;
      this.#version++;
    }
    return this.sourceOf(file);
  }

  get checker(): ts.TypeChecker {
    return (this.service.getProgram() as ts.Program).getTypeChecker();
  }

  sourceOf(file: string): ts.SourceFile | undefined {
    return this.service.getProgram()?.getSourceFile(pathOf(file));
  }

  starterOf(file: string): ts.SourceFile | undefined {
    return this.service.getProgram()?.getSourceFile(STARTER + file);
  }

  resolve(importer: string, specifier: string): string | undefined {
    return resolveImport(importer, specifier, [...this.#files.keys()]);
  }

  screened(file: string): Screened {
    const text = this.#files.get(file) ?? '';
    const screened = this.#screened.get(text) ?? screen(text);
    this.#screened.set(text, screened);
    return screened;
  }

  #read(path: string): string | undefined {
    if (path === STANDARD) return STANDARD_TYPES + CONSOLE_TYPES;
    if (path.startsWith(STARTER)) return this.#starter[path.slice(STARTER.length)];
    const file = path.slice(WORK.length);
    return path.startsWith(WORK) && this.#files.has(file) ? this.screened(file).text : undefined;
  }
}
