// A set is a file of several boards, which are played one after another like the levels of a course.

import type { Game, GameKind } from '../core/game.js';
import { fingerprintOf, makeSave, parseSave } from '../core/save.js';
import { Session } from '../core/session.js';
import type { Records } from '../core/storage/records.js';
import type { BoardSet, Origin } from './origin.js';
import { recordKey } from './records.js';

export interface SetProgress {
  readonly number: number;
  readonly boards: readonly { readonly title: string; readonly stars: number }[];
  readonly stars: number;
}

export function boardName(setName: string | undefined, number: number): string {
  return setName ? `${setName}, board ${number}` : `Board ${number}`;
}

export function nextBoardOf(setup: Origin): number | undefined {
  const { set } = setup;
  return set && set.number < set.boards.length ? set.number + 1 : undefined;
}

/** Tells whether two games are on the same board of the same set, with the same seed and mod. */
export function isSameBoard(one: Origin, other: Origin): boolean {
  const nameOf = ({ set, seed, mod }: Origin): string => fingerprintOf([set?.boards, set?.number, seed ?? '', mod]);
  return one.set !== undefined && one.set.number === other.set?.number && nameOf(one) === nameOf(other);
}

/**
 * Reopens a save if it is an unfinished game on the same board as `game`. The reopened game uses the setup of `game`,
 * because that has the latest stars for the set of boards. Throws `InputError`.
 */
export function takeUpBoard<G extends Game>(kind: GameKind<G>, text: string, game: G): Session<G> | undefined {
  const save = parseSave(text);
  if (save.entries.length === 0 || !isSameBoard(game.setup, save.setup ?? {})) return undefined;
  const session = Session.open(kind, makeSave({ ...save, setup: game.setup }));
  return session.finished ? undefined : session;
}

/** Finds each board's best stars, from `set.stars`, the records, and `earned` (the stars of the current game). */
export function progressIn(game: string, set: BoardSet, records: Records | undefined, earned = 0): SetProgress {
  const boards = set.boards.map(({ title }, index) => {
    const number = index + 1;
    const recorded = records?.[recordKey(game, { set: { ...set, number } })]?.stars ?? 0;
    const stars = Math.max(recorded, set.stars?.[index] ?? 0, number === set.number ? earned : 0);
    return { title: title ?? boardName(set.name, number), stars };
  });
  return { number: set.number, boards, stars: boards.reduce((sum, { stars }) => sum + stars, 0) };
}

/** Returns the number of the first board with no stars, where a returning player continues, or 1 if all are won. */
export function firstUnwonBoard({ boards }: SetProgress): number {
  return boards.findIndex(({ stars }) => stars === 0) + 1 || 1;
}

export function describeProgress({ number, boards, stars }: SetProgress): string {
  return `Board ${number} of ${boards.length}, with ${stars} of ${3 * boards.length} stars so far.`;
}
