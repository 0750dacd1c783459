export interface Problem {
  /** Lines and columns are counted from 1. */
  readonly line?: number;
  readonly column?: number;
  readonly text: string;
}

/**
 * Reports a file, setup or save that can't be used. Its message is written for the player. Any other error is a bug.
 *
 * @example
 * ```js
 * import { InputError } from 'underhall';
 * import { CavesGame } from 'underhall/caves';
 *
 * try {
 *   new CavesGame({ board: ['A..'] });
 * } catch (error) {
 *   console.log(error instanceof InputError); // true
 * }
 * ```
 */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** One sentence for each thing that is wrong. The message has the same sentences, one on each line. */
  readonly problems: readonly string[];

  readonly #parts: readonly Problem[];

  constructor(problems: string | Problem | readonly (string | Problem)[]) {
    const parts = [problems].flat().map((problem) => (typeof problem === 'string' ? { text: problem } : problem));
    const sentences = parts.map(describeProblem);
    super(sentences.join('\n'));
    this.problems = sentences;
    this.#parts = parts;
  }

  /** @internal The entries of `problems` as objects, so that no code has to find a line number in a sentence. */
  get parts(): readonly Problem[] {
    return this.#parts;
  }
}

export function atLine(line: number, text: string, column?: number): Problem {
  return { line, column, text };
}

function describeProblem({ line, column, text }: Problem): string {
  return line ? `line ${line}${column ? `, column ${column}` : ''}: ${text}` : text;
}

/** Runs `act`. After an `InputError`, returns the result of `recover` (default: undefined). Other errors are thrown. */
export function catchInputError<T, Recovered = undefined>(
  act: () => T,
  recover = (_error: InputError) => undefined as Recovered,
): T | Recovered {
  try {
    return act();
  } catch (error) {
    if (error instanceof InputError) return recover(error);
    throw error;
  }
}

/** Runs `read`, and puts the file's name in front of each problem that it throws. */
export function inFile<T>(name: string, read: () => T): T {
  return catchInputError(read, ({ parts }) => {
    throw new InputError(parts.map((part) => problemIn(name, part)));
  });
}

export function problemIn(file: string, problem: Problem): string {
  return `${file}${problem.line ? ',' : ':'} ${describeProblem(problem)}`;
}

/** Returns a value that the code knows to be present. If it is missing, that is a bug, and this throws. */
export function expected<T>(value: T | null | undefined, what = 'a value'): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}
