import type { Best } from '../../core/storage/records.js';
import { capitalize } from '../../core/text/format.js';
import { courseOf, type Level } from '../../puzzle/levels.js';
import type { Series } from '../../puzzle/origin.js';
import { recordKey } from '../../puzzle/records.js';
import { records } from './records.js';

/** Works out from the records how far the player has come in a puzzle's levels. */
export class Progress {
  constructor(
    readonly game: string,
    readonly levels: readonly Level[],
  ) {}

  /** Lists the courses (groups of levels) by their `series` name. The first course has no name, so it is undefined. */
  get courses(): (Series | undefined)[] {
    return [...new Set(this.levels.map(({ series }) => series))];
  }

  /** The next level is the first unwon level of the last course in which the player has won anything. */
  get next(): Level | undefined {
    const begun = this.courses.findLast((series) => this.starsIn(series).won > 0);
    return this.firstUnwon(begun) ?? this.firstUnwon(undefined);
  }

  bestAt(level: Level): Best | undefined {
    return records.value[recordKey(this.game, level)];
  }

  firstUnwon(series: Series | undefined): Level | undefined {
    return courseOf(this.levels, series).find((level) => !this.bestAt(level)?.stars);
  }

  starsIn(series: Series | undefined): { won: number; of: number } {
    const course = courseOf(this.levels, series);
    return { won: course.reduce((sum, level) => sum + (this.bestAt(level)?.stars ?? 0), 0), of: 3 * course.length };
  }

  nameOf(series: Series | undefined): string {
    return series ? `${capitalize(series)} ${capitalize(this.game)}` : 'First course';
  }
}

export function starsOfDaily(game: string, daily: string, series: Series | undefined): number {
  return records.value[recordKey(game, { daily, series })]?.stars ?? 0;
}
