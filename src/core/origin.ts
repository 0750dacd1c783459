import * as v from 'valibot';
import { shownText } from './schema.js';
import { printable } from './text/format.js';

export interface GameOrigin {
  /** The seed can be any text. It decides everything that is left to chance. */
  readonly seed?: string;
  readonly title?: string;
}

const MAX_TITLE = 200;

/** Makes a user's text safe to show as a title, and short enough for a save. */
export function tidyTitle(text: string): string {
  return printable(text).slice(0, MAX_TITLE);
}

export const originFields = {
  seed: v.optional(v.string()),
  title: v.optional(shownText(MAX_TITLE)),
};
