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
  /** The name of the mod that it is played with. It never leads to a file: the player must supply the mod again. */
  readonly mod?: string;
  /** @internal The fingerprint of the mod's file, as it was when the game was last played. */
  readonly modFingerprint?: string;
  /** @internal Its file's boards, if there were several. A save holds them all, so the set goes on without the file. */
  readonly set?: BoardSet;
}

/** Boards that are played as a course, and the player's place among them. */
export interface BoardSet {
  readonly name?: string;
  readonly boards: readonly { readonly rows: readonly string[]; readonly title?: string }[];
  /** The board in play, counted from 1. */
  readonly number: number;
  /** Each board's stars when this game began. A piped game has no records to keep them in. */
  readonly stars?: readonly number[];
}

/** Every save of a set holds all its boards. */
export const MAX_SET_BOARDS = 500;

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

export const setSchema: v.GenericSchema<BoardSet> = v.pipe(
  v.object({
    name: originFields.title,
    boards: v.pipe(
      v.array(v.object({ rows: v.array(v.string()), title: originFields.title })),
      v.maxLength(MAX_SET_BOARDS),
    ),
    number: whole(1),
    stars: v.optional(v.array(whole(0, 3))),
  }),
  v.check(({ boards, number }) => number <= boards.length),
);
