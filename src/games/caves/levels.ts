import { expected } from '../../core/errors.js';
import { findLevel, type Level } from '../../puzzle/levels.js';
import { LEVEL_FILES } from './levels.generated.js';
import { parseBoards } from './rules/board-text.js';
import { type CavesSetup, randomSetup } from './rules/setup.js';

/** A level of Caves, with its true board. */
export interface CavesLevel extends Level {
  readonly board: readonly string[];
}

/** The course. Each level is a board file in data/caves-levels, whose comments give its title and the rest. */
export const CAVES_LEVELS: readonly CavesLevel[] = parseBoards(LEVEL_FILES).map(({ rows, comments }, index) => {
  const field = (name: string): string | undefined =>
    comments.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);
  const [title, chapter] = [expected(comments[0], 'a title'), expected(field('chapter'), 'a chapter')];
  return { level: index + 1, title, chapter, par: Number(field('par')), guidance: field('guidance'), board: rows };
});

export function levelSetup(number: number): CavesSetup {
  const { level, title, board } = findLevel(CAVES_LEVELS, number);
  return { board, level, title, seed: `level ${level}` };
}

/** It is charted, so that results compare. */
export function dailySetup(date: string): CavesSetup {
  return { ...randomSetup({ seed: `daily ${date}`, charted: true }), daily: date };
}
