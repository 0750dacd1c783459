/** A file, setup or save that can't be used. Its message is written for the player; any other error is a bug. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** One sentence for each thing that is wrong. The message is these, a line each. */
  readonly problems: readonly string[];

  constructor(problems: string | readonly string[]) {
    const list = typeof problems === 'string' ? [problems] : problems;
    super(list.join('\n'));
    this.problems = list;
  }
}

/** Runs a reader, and puts the file's name in front of each problem it finds. */
export function inFile<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problems.map((problem) => `${name}${/^line \d/.test(problem) ? ',' : ':'} ${problem}`));
  }
}

/** For a value that the code's own logic guarantees: its absence is a bug. */
export function expected<T>(value: T | null | undefined, what = 'a value'): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}
