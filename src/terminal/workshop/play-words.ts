export const AFTER_A_FAULT = 'Nothing is lost. Mend and save the file, and then try again here.';

/** Marks the lines from the student's `console.log`, so that they can't be mistaken for the game's own. */
export function logLines(printed: readonly string[] = []): string[] {
  return printed.map((line) => `log: ${line}`);
}
