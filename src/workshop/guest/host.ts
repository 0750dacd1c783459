/** The code of one file. `loops` is used by the lines that `sandbox/compile.ts` adds to every loop. */
export type Factory = (require: (specifier: string) => unknown, exports: object, loops?: object) => void;

/** These functions are the only ways out of the sandbox. The student's code can't reach them. */
export interface SandboxHost {
  /** Returns the name of the file that an import means, or an empty string. */
  resolve(importer: string, specifier: string): string;
  /** Returns the code of a student's file or of a model's file. Throws if the file is missing or can't be read. */
  factory(file: string, isModel: boolean): Factory;
  step(doing: string, member: string): void;
  /** Takes one printed line. Returns false if it wants no more lines. */
  print(line: string): boolean;
  /** Is told that a loop is still running. Returns false if the loop must stop. */
  turn(file: string, line: number, age: number): boolean;
  /** Records a failure, which then stands even if the student's code catches the error that follows. */
  fail(kind: 'wrong' | 'incomplete', message: string, scene?: string): void;
  ask(question: string): string;
}

declare const sandboxHost: SandboxHost;

export const host: SandboxHost = sandboxHost;
