import { InputError } from '../../core/errors.js';
import type { Asides } from '../../workshop/play/replayer.js';

export const AFTER_A_FAULT = 'Nothing is lost. Mend and save the file, and then try again here.';

/** Marks the lines from the student's `console.log`, so that they can't be mistaken for the game's own. */
export function logLines(printed: readonly string[] = []): string[] {
  return printed.map((line) => `log: ${line}`);
}

/** Makes the error for a game that could not start. */
export function failedStart(message: string, { printed, place }: Asides, isExtra = false): InputError {
  if (isExtra) message += '\nYour own game can\'t start yet. Add "--extra 0" to play the plain game.';
  const advice =
    place && !isExtra ? ['The game can\'t start yet. "underhall workshop check" shows what to do next.'] : [];
  return new InputError([...logLines(printed), ...message.split('\n'), ...advice]);
}
