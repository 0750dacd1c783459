import { expected } from '../../core/errors.js';
import { findLevel, type Level } from '../../puzzle/levels.js';
import type { Series } from '../../puzzle/origin.js';
import { DEEP_LEVEL_BOARDS, LEVEL_BOARDS } from './levels.generated.js';
import type { BoardText } from './rules/board-text.js';
import { type CavesSetup, randomSetup } from './rules/setup.js';

/** A level of Caves adds `board`: the rows of its board, including the hidden teleports. */
export interface CavesLevel extends Level {
  readonly board: readonly string[];
}

/** Turns boards into levels. A board's comments give its title, chapter, par (fewest moves) and guidance. */
function parseCourse(boards: readonly BoardText[]): CavesLevel[] {
  return boards.map(({ rows, comments }, index) => {
    const field = (name: string): string | undefined =>
      comments.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);
    const [title, chapter] = [expected(comments[0], 'a title'), expected(field('chapter'), 'a chapter')];
    return { level: index + 1, title, chapter, par: Number(field('par')), guidance: field('guidance'), board: rows };
  });
}

/** After this many classic levels, the way down goes on in Deep Caves. */
const FIRST_STEPS = 8;

/** These are the levels of classic Caves. The first eight lead to Deep Caves, and the others are a side passage. */
export const CAVES_LEVELS: readonly CavesLevel[] = parseCourse(LEVEL_BOARDS).map((level) =>
  level.level > FIRST_STEPS ? { ...level, side: true } : level,
);

/** These are the levels of Deep Caves, which adds bedrock, boulders, gates and twin teleports. */
export const DEEP_CAVES_LEVELS: readonly CavesLevel[] = parseCourse(DEEP_LEVEL_BOARDS).map((level) => ({
  ...level,
  series: 'deep',
}));

export function levelSetup(number: number, series?: Series): CavesSetup {
  const { level, title, board } = findLevel(series ? DEEP_CAVES_LEVELS : CAVES_LEVELS, number);
  return { board, level, title, seed: `level ${level}`, ...(series && { series, charted: true }) };
}

/** Makes the daily puzzle for a date. It hides no teleports, so luck does not affect the players' results. */
export function dailySetup(date: string): CavesSetup {
  return { ...randomSetup({ seed: `daily ${date}`, charted: true }), daily: date };
}
