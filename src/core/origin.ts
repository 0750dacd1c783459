import * as v from 'valibot';
import { shownText, whole } from './schema.js';
import { printable } from './text/format.js';

export type Series = 'deep';

/** Where a game came from. */
export interface Origin {
  /** Any text. It decides everything that is left to chance. */
  readonly seed?: string;
  readonly title?: string;
  /** Its number in the course, if it is a level. */
  readonly level?: number;
  /** Its date, if it is a daily. */
  readonly daily?: string;
  /** Set for Deep Caves, whose levels and dailies are apart from the first ones. */
  readonly series?: Series;
}

const MAX_TITLE = 200;

/** Anyone's text, as a title that is safe to show and that a save will take. */
export function tidyTitle(text: string): string {
  return printable(text).slice(0, MAX_TITLE);
}

export const originFields = {
  seed: v.optional(v.string()),
  title: v.optional(shownText(MAX_TITLE)),
  series: v.optional(v.literal('deep')),
  level: v.optional(whole(1)),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
};
