import type { CodePlace, Files } from '../files.js';
import type { Scene } from '../scene.js';

/** Something that is said about one line of a student's code, or about a whole file. */
export interface Remark {
  readonly file: string;
  readonly line?: number;
  /** Only an error of TypeScript's own has a column. It counts from 1. */
  readonly column?: number;
  readonly text: string;
}

/** A slip is code that compiles, but almost surely does not do what the student meant. */
export interface Slip extends Remark {
  /** These lines of the inspected file hold the members that lead to the slip, each through `distance` calls. */
  readonly reach: readonly { readonly first: number; readonly last: number; readonly distance: number }[];
}

/** An addition is a member, a parameter or an export that the student added to a file of the assignment. */
export interface Addition extends CodePlace {
  readonly name: string;
  /** This differs from `file` only if a class of the assignment inherits the member from a file of the student's own. */
  readonly addedTo: string;
  readonly isField: boolean;
}

/** What TypeScript finds out about one file of an assignment, and about the student's own files that it imports. */
export interface Inspection {
  /** Any problem fails the file's first check. */
  readonly problems: readonly Remark[];
  /** Remarks on design cost no marks. */
  readonly advice: readonly Remark[];
  /** Slips cost no marks either. */
  readonly slips: readonly Slip[];
  /** The file uses these additions to other files of the assignment, and so it leans on those files. */
  readonly additions: readonly Addition[];
  /** This is the model's text for the file, with the student's names for its fields. */
  readonly standIn?: string;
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
