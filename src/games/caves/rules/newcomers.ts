import type { Ruleset } from './ruleset.js';
import { TEAM } from './team.js';
import { TERRAIN } from './terrain.js';

/** The generator knows only the usual team, so a mod's further members get the open caves nearest the Adventurer. */
export function withNewcomers(rows: readonly string[], { letters }: Ruleset): readonly string[] {
  const signs = [...rows.join('')];
  const newcomers = letters.filter((letter) => !(letter in TEAM) && !signs.includes(letter));
  if (newcomers.length === 0) return rows;
  const width = signs.length / rows.length;
  const start = signs.indexOf(TEAM.A.sign);
  const distance = (cave: number): number =>
    Math.abs(Math.floor(cave / width) - Math.floor(start / width)) + Math.abs((cave % width) - (start % width));
  const free = [...signs.keys()].filter((cave) => signs[cave] === TERRAIN.open.sign);
  free.sort((a, b) => distance(a) - distance(b));
  for (const [index, cave] of free.slice(0, newcomers.length).entries()) signs[cave] = newcomers[index] ?? '';
  return rows.map((_, row) => signs.slice(row * width, (row + 1) * width).join(''));
}
