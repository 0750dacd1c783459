import * as v from 'valibot';
import { type GameOrigin, originFields } from '../core/origin.js';
import { whole } from '../core/schema.js';

export type Series = 'deep';

/** An origin says where a puzzle came from: a seed, a level, the daily puzzle or a file. */
export interface Origin extends GameOrigin {
  /** The level's number, if the puzzle is a level. */
  readonly level?: number;
  /** The date, if this is a daily puzzle. */
  readonly daily?: string;
  /** This is `deep` for Deep Caves, which has its own levels and daily puzzles. */
  readonly series?: Series;
  /** This names the mod that the puzzle is played with. The player must supply the mod again to reopen it. */
  readonly mod?: string;
  /** @internal A hash of the mod's file, as it was when the game was last played. */
  readonly modFingerprint?: string;
  /** @internal All the boards of the file that the puzzle came from, so that a save works without the file. */
  readonly set?: BoardSet;
}

/** A board set holds the boards of one file, which are played in order, and says which one is being played. */
export interface BoardSet {
  readonly name?: string;
  readonly boards: readonly { readonly rows: readonly string[]; readonly title?: string }[];
  /** This is the number of the board in play, counted from 1. */
  readonly number: number;
  /** Each board's stars when this game began. They are stored here because a game with piped input has no records. */
  readonly stars?: readonly number[];
}

/** A set of boards has this size limit, because every save of the set holds all of its boards. */
export const MAX_SET_BOARDS = 500;

export const puzzleOriginFields = {
  ...originFields,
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
