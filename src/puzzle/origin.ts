import * as v from 'valibot';
import { type GameOrigin, originFields } from '../core/origin.js';
import { whole } from '../core/schema.js';

export type Series = 'deep';

/** An origin says where a puzzle came from: a seed, a level, a daily or a file. */
export interface Origin extends GameOrigin {
  /** A level has its number in the course here. */
  readonly level?: number;
  /** A daily has its date here. */
  readonly daily?: string;
  /** This is set for Deep Caves, which has levels and dailies of its own. */
  readonly series?: Series;
  /** This names the mod that the puzzle is played with. The player must supply the mod again to reopen it. */
  readonly mod?: string;
  /** @internal This is the fingerprint of the mod's file, as it was when the game was last played. */
  readonly modFingerprint?: string;
  /** @internal The set holds all the boards of the puzzle's file, so that a save can go on without the file. */
  readonly set?: BoardSet;
}

/** A board set holds boards that are played as a course, and the player's place among them. */
export interface BoardSet {
  readonly name?: string;
  readonly boards: readonly { readonly rows: readonly string[]; readonly title?: string }[];
  /** This is the number of the board in play, counted from 1. */
  readonly number: number;
  /** These are the boards' stars when this game began. They are kept here because a piped game has no records. */
  readonly stars?: readonly number[];
}

/** A set is limited in size because every save of it holds all of its boards. */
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
