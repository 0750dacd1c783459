import { capitalize } from '../../core/text/format.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import type { Series } from '../../puzzle/origin.js';

/** Returns the series of each of a puzzle's courses. The first course has none, so it is listed as undefined. */
export function seriesOf<G extends Puzzle>({ sequel }: PuzzleDefinition<G>): (Series | undefined)[] {
  return sequel ? [undefined, sequel.series] : [undefined];
}

export function dailyName(series: Series | undefined): string {
  return series ? `${capitalize(series)} daily` : 'Daily';
}
