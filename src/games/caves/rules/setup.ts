import * as v from 'valibot';
import { originFields, tidyTitle } from '../../../core/origin.js';
import { whole } from '../../../core/schema.js';
import { type Origin, puzzleOriginFields, setSchema } from '../../../puzzle/origin.js';
import { type BoardOptions, CAVES_PRESETS, type CavesPreset, generateRows } from '../generate/generator.js';
import type { BoardText } from './board-text.js';
import { SIGNS } from './cave.js';
import { type Place, placesOf } from './directions.js';
import { isUsualLetter } from './team.js';

export const GRADES = 7;

/** A setup is all the data that starts a game of Caves. A save stores it, so loading never runs the generator. */
export interface CavesSetup extends Origin {
  /** These are the rows of a board file, with the hidden teleports in them. */
  readonly board: readonly string[];
  /** A generated board names the preset that made it. */
  readonly preset?: CavesPreset;
  /** The difficulty of a stored Deep Caves puzzle, from 1 to 7. */
  readonly grade?: number;
  /** This is true if the player was told that the board has no hidden teleport. */
  readonly charted?: boolean;
}

export const setupSchema = v.object({
  ...puzzleOriginFields,
  board: v.array(v.string()),
  preset: v.optional(v.picklist(CAVES_PRESETS)),
  grade: v.optional(whole(1, GRADES)),
  charted: v.optional(v.boolean()),
  set: v.optional(setSchema),
  mod: originFields.title,
  modFingerprint: originFields.title,
});

export function randomSetup(options: BoardOptions): CavesSetup {
  const board = generateRows(options);
  const { seed, preset = 'classic', charted = false } = options;
  return { board, seed, preset, charted };
}

export function setupOfBoard({ rows, comments }: BoardText, seed: string): CavesSetup {
  return { board: rows, seed, title: tidyTitle(comments[0] ?? '') || undefined };
}

/** Adds a mod's extra members to a generated board, in the open caves nearest to the Adventurer. */
export function withNewcomers(rows: readonly string[], letters: readonly string[]): readonly string[] {
  const newcomers = letters.filter((letter) => !isUsualLetter(letter) && !rows.join('').includes(letter));
  if (newcomers.length === 0) return rows;
  const grid = rows.map((row) => [...row]);
  const start = placesOf(rows, 'A')[0] as Place;
  const distance = ({ row, column }: Place): number => Math.abs(row - start.row) + Math.abs(column - start.column);
  const free = placesOf(rows, SIGNS.open).sort((a, b) => distance(a) - distance(b));
  for (const [index, { row, column }] of free.slice(0, newcomers.length).entries())
    grid[row]?.splice(column, 1, newcomers[index] as string);
  return grid.map((row) => row.join(''));
}
