// How the terminal puts the guard's question. The input that confirms never asks, so a held key can't do both.

import type { Question } from '../../core/guard.js';
import { tidyCommand } from '../../core/text/format.js';

/** On the full screen, only Enter confirms. */
export function askForEnter({ price, action }: Question): string {
  return `${price} Press Enter to ${action.toLowerCase()}, or Backspace not to.`;
}

/** In line mode, only a line that `isYes` confirms. */
export function askForYes({ price, action }: Question): string {
  return `${price} Type yes to ${action.toLowerCase()}, or no.`;
}

export const isYes = (line: string): boolean => ['y', 'yes'].includes(tidyCommand(line));
export const isNo = (line: string): boolean => ['n', 'no'].includes(tidyCommand(line));

export const DECLINED = 'Nothing is changed.';
