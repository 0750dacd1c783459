import { InputError } from '../core/errors.js';
import type { Series } from './origin.js';

/** A level is one puzzle of a course: a numbered series of puzzles. */
export interface Level {
  /** The first level of a course has the number 1. */
  readonly level: number;
  /** This is `deep` for a level of Deep Caves, and missing for any other level. */
  readonly series?: Series;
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
