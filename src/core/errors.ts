/** One thing that is wrong with some input. */
export interface Problem {
  /** Counted from 1. */
  readonly line?: number;
  readonly column?: number;
  readonly text: string;
}

/** A file, setup or save that can't be used. Its message is written for the player; any other error is a bug. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** One sentence for each thing that is wrong. The message is these, a line each. */
  readonly problems: readonly string[];

  readonly #parts: readonly Problem[];

  constructor(problems: string | Problem | readonly (string | Problem)[]) {
    const parts = [problems].flat().map((problem) => (typeof problem === 'string' ? { text: problem } : problem));
    const sentences = parts.map(describeProblem);
    super(sentences.join('\n'));
    this.problems = sentences;
    this.#parts = parts;
  }

  /** @internal The same problems with their places apart, so that no code has to read a sentence. */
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

/** Runs a reader, and puts the file's name in front of each problem it finds. */
export function inFile<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.parts.map((part) => problemIn(name, part)));
  }
}

export function problemIn(file: string, problem: Problem): string {
  return `${file}${problem.line ? ',' : ':'} ${describeProblem(problem)}`;
}

/** For a value that the code's own logic guarantees: its absence is a bug. */
export function expected<T>(value: T | null | undefined, what = 'a value'): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}
