// In the Workshop, a student writes a game's classes from a specification. `assignments/` has a folder for each
// assignment. `sandbox/` runs the student's code where it can do no harm, and `guest/` is our own code that runs in
// there with it. `types/` reads the code with TypeScript. `checker/` uses both to say what is wrong and to give marks.

import type { Files } from './files.js';
import type { Play } from './playing.js';

/**
 * The build reads these texts from an assignment's folder.
 * @public Only generated files import this type.
 */
export interface AssignmentTexts {
  /** This is the folder's name, which the student types in commands. */
  readonly name: string;
  /** The specification is written in Markdown. */
  readonly specification: string;
  /** The starter also declares the classes and members that a hand-in must have. */
  readonly starter: Files;
  readonly model: Files;
  /** This is `inside.ts` and its imports, bundled as one script for the sandbox. */
  readonly script: string;
}

/** The `index.ts` of an assignment's folder exports one of these, named `assignment`. */
export interface Assignment extends AssignmentTexts {
  readonly title: string;
  readonly blurb: string;
  /** The student writes these files in this order. Each file uses only the files before it. */
  readonly files: readonly string[];
  /** This file of the starter is for extra credit. It is not one of `files`, and the model does not have it. */
  readonly extra?: string;
  /** Answers a check's question from outside the sandbox, by Underhall's own rules. Both values are plain data. */
  referee?(question: never): unknown;
  /** Loads the assignment's `play.ts`, which checking and marking don't need. */
  play?(): Promise<Play>;
}

/** Names the check that each file begins with. */
export function compileCheckOf(file: string): string {
  return `${file} compiles, and declares what the specification says.`;
}
