import { expected } from '../../core/errors.js';
import { findLevel, type Level } from '../../puzzle/levels.js';
import type { Series } from '../../puzzle/origin.js';
import { DEEP_LEVEL_FILES, LEVEL_FILES } from './levels.generated.js';
import { parseBoards } from './rules/board-text.js';
import { type CavesSetup, randomSetup } from './rules/setup.js';

/** A level of Caves has the rows of its board, with the hidden teleports in them. */
export interface CavesLevel extends Level {
  readonly board: readonly string[];
}

/** Each level is a board file in data/. Its comments give its title, chapter, par and guidance. */
function parseCourse(files: string): CavesLevel[] {
  return parseBoards(files).map(({ rows, comments }, index) => {
    const field = (name: string): string | undefined =>
      comments.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);
    const [title, chapter] = [expected(comments[0], 'a title'), expected(field('chapter'), 'a chapter')];
    return { level: index + 1, title, chapter, par: Number(field('par')), guidance: field('guidance'), board: rows };
  });
}

/** These are the levels of the first course. */
export const CAVES_LEVELS: readonly CavesLevel[] = parseCourse(LEVEL_FILES);

/** These are the levels of the second course, which adds bedrock, boulders, gates and twins. */
export const DEEP_CAVES_LEVELS: readonly CavesLevel[] = parseCourse(DEEP_LEVEL_FILES).map((level) => ({
  ...level,
  series: 'deep',
}));

export function levelSetup(number: number, series?: Series): CavesSetup {
  const { level, title, board } = findLevel(series ? DEEP_CAVES_LEVELS : CAVES_LEVELS, number);
  return { board, level, title, seed: `level ${level}`, ...(series && { series, charted: true }) };
}

/** A daily has no hidden teleports, so that luck plays no part when players compare their results. */
export function dailySetup(date: string): CavesSetup {
  return { ...randomSetup({ seed: `daily ${date}`, charted: true }), daily: date };
}
