import { InputError } from '../core/errors.js';
import type { Records } from '../core/storage/records.js';
import type { Series } from './origin.js';
import { recordKey } from './records.js';

/** A level is one puzzle of a course: a numbered series of puzzles. */
export interface Level {
  /** The first level of a course has the number 1. */
  readonly level: number;
  /** This is `deep` for a level of Deep Caves, and missing for any other level. */
  readonly series?: Series;
  /** This is true for a level of the side passage. All other levels make one way down, from course to course. */
  readonly side?: boolean;
  readonly title: string;
  readonly chapter: string;
  readonly par: number;
  /** A sentence that teaches the player what is new in this level. */
  readonly guidance?: string;
}

export function findLevel<L extends Level>(course: readonly L[], number: number): L {
  const level = course[number - 1];
  if (!level) throw new InputError(`There is no level ${number}: they run from 1 to ${course.length}.`);
  return level;
}

export function courseOf<L extends Level>(levels: readonly L[], series: Series | undefined): L[] {
  return levels.filter((level) => level.series === series);
}

/** Returns the levels of the side passage, or else those of the way down, in the order of play. */
export function passageOf<L extends Level>(levels: readonly L[], side = false): L[] {
  return levels.filter((level) => Boolean(level.side) === side);
}

/**
 * Returns the level to offer a player: the first one not won on the way down. A player who has won a level of a later
 * course goes on in that course. The side passage comes last.
 */
export function levelToPlay(game: string, levels: readonly Level[], records: Records): Level | undefined {
  const isWon = (level: Level): boolean => Boolean(records[recordKey(game, level)]?.stars);
  const open = levels.filter((level) => !isWon(level));
  const [down, deepest] = [passageOf(open), levels.findLast(isWon)];
  return down.find(({ series }) => series === deepest?.series) ?? down[0] ?? open[0];
}
