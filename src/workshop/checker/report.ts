import type { CodePlace, Files } from '../files.js';
import type { Scene } from '../scene.js';

export { compileCheckOf } from '../assignment.js';

/** Something that is said about one line of a student's code, or about a whole file. */
export interface Remark {
  readonly file: string;
  readonly line?: number;
  /** Only an error of TypeScript's own has a column. It counts from 1. */
  readonly column?: number;
  readonly text: string;
}

/** What TypeScript finds out about one file of an assignment, and about the student's own files that it imports. */
export interface Inspection {
  /** Any problem fails the file's first check. */
  readonly problems: readonly Remark[];
  /** Remarks on design cost no marks. */
  readonly advice: readonly Remark[];
  /** The file uses members or exports that the student added to these other files of the assignment. */
  readonly leansOn: readonly string[];
  /** This gives the line on which each method, function and `constructor` is declared. */
  readonly lines: Readonly<Record<string, number>>;
}

/** Reads code with TypeScript. `types/` has the class, which is large and so is loaded as a separate file. */
export interface Inspector {
  inspect(files: Files, file: string): Inspection;
}

/** The result of one check. */
export interface CheckResult {
  readonly check: string;
  readonly file: string;
  readonly status: 'passed' | 'failed' | 'skipped';
  /** For a failed check, this says what is wrong. For a skipped check, it says what the check waits for. */
  readonly message?: string;
  /** The place is in the check's own file, or in a file that the student added. */
  readonly place?: CodePlace;
  /** A failed check of compiling lists all of the file's problems here. The message has the first. */
  readonly problems?: readonly Remark[];
  readonly scene?: Scene;
  /** The student's code printed these lines during the check. */
  readonly printed?: readonly string[];
}

export interface Report {
  /** The results are in the order of the files, and the checks of whole games come last. */
  readonly results: readonly CheckResult[];
  readonly advice: readonly Remark[];
}

/** A passed check scores one point. */
export function scoreOf(results: readonly CheckResult[]): number {
  return results.filter(({ status }) => status === 'passed').length;
}
