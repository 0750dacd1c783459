import { InputError } from '../core/errors.js';
import type { Series } from './origin.js';

/** One puzzle of a course. */
export interface Level {
  /** Counted from 1. */
  readonly level: number;
  /** Left out for the first course. */
  readonly series?: Series;
  readonly title: string;
  readonly chapter: string;
  readonly par: number;
  /** A line that teaches what is new here. */
  readonly guidance?: string;
}

export function findLevel<L extends Level>(course: readonly L[], number: number): L {
  const level = course[number - 1];
  if (!level) throw new InputError(`There is no level ${number}: they run from 1 to ${course.length}.`);
  return level;
}

/** One course out of all a puzzle's levels. */
export function courseOf<L extends Level>(levels: readonly L[], series: Series | undefined): L[] {
  return levels.filter((level) => level.series === series);
}
