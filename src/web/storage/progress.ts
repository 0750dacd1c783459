import type { Best } from '../../core/storage/records.js';
import type { Puzzle, PuzzleBasics } from '../../puzzle/definition.js';
import { type Level, levelToPlay, passageOf } from '../../puzzle/levels.js';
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

  get next(): Level | undefined {
    return levelToPlay(this.game, this.levels, records.value);
  }

  bestAt(level: Level): Best | undefined {
    return records.value[recordKey(this.game, level)];
  }

  /** Counts the stars of the side passage, or else those of the way down. */
  starsIn(side = false): { won: number; of: number } {
    const levels = passageOf(this.levels, side);
    return { won: levels.reduce((sum, level) => sum + (this.bestAt(level)?.stars ?? 0), 0), of: 3 * levels.length };
  }
}

/** Returns the level that opens when a link names no game, or undefined if the player has won every level. */
export function nextUnwonLevel<G extends Puzzle>(definition: PuzzleBasics<G>): G | undefined {
  const { next } = new Progress(definition.kind.name, definition.levels);
  return next && definition.level(next.level, next.series);
}

export function starsOfDaily(game: string, daily: string, series: Series | undefined): number {
  return records.value[recordKey(game, { daily, series })]?.stars ?? 0;
}
