import * as v from 'valibot';
import { shownText, whole } from './schema.js';
import { printable } from './text/format.js';

/** Where a game came from. */
export interface Origin {
  /** Any text. It decides everything that is left to chance. */
  readonly seed?: string;
  readonly title?: string;
  /** Its number in the course, if it is a level. */
  readonly level?: number;
  /** Its date, if it is a daily. */
  readonly daily?: string;
}

const MAX_TITLE = 200;

/** Anyone's text, as a title that is safe to show and that a save will take. */
export function tidyTitle(text: string): string {
  return printable(text).slice(0, MAX_TITLE);
}

export const originFields = {
  seed: v.optional(v.string()),
  title: v.optional(shownText(MAX_TITLE)),
  level: v.optional(whole(1)),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
};
