import { capitalize } from '../../core/text/format.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import type { Series } from '../../puzzle/origin.js';

/** A puzzle's courses, each of which has a daily of its own. The first has no series. */
export function seriesOf<G extends Puzzle>({ sequel }: PuzzleDefinition<G>): (Series | undefined)[] {
  return sequel ? [undefined, sequel.series] : [undefined];
}

export function dailyName(series: Series | undefined): string {
  return series ? `${capitalize(series)} daily` : 'Daily';
}
