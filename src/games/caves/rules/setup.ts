import * as v from 'valibot';
import { originFields, tidyTitle } from '../../../core/origin.js';
import { whole } from '../../../core/schema.js';
import { type Origin, puzzleOriginFields, setSchema } from '../../../puzzle/origin.js';
import {
  type BoardOptions,
  CAVES_PRESETS,
  type CavesPreset,
  generateRows,
  MIN_SIDE,
  sizeOfPreset,
} from '../generate/generator.js';
import type { BoardText } from './board-text.js';

export const GRADES = 7;

/** Everything that starts a game of Caves. A save holds all of it, so it never depends on the generator. */
export interface CavesSetup extends Origin {
  /** The true board, as the rows of a board file. */
  readonly board: readonly string[];
  /** The preset that generated it, if one did. */
  readonly preset?: CavesPreset;
  /** From 1 to 7, for a graded puzzle. */
  readonly grade?: number;
  /** Whether the player was told that no teleport is hidden. */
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

/** A generated board is followed by one of its preset and size; any other by a classic one. */
export function optionsLike({ board, preset, charted = false }: CavesSetup, seed: string): Required<BoardOptions> {
  if (!preset) return { seed, preset: 'classic', size: sizeOfPreset('classic'), charted: false };
  const side = (length = 0): number => Math.max(MIN_SIDE, length);
  return { seed, preset, size: { rows: side(board.length), columns: side(board[0]?.length) }, charted };
}

/** A board from a file. Its first comment is its title. */
export function setupOfBoard({ rows, comments }: BoardText, seed: string): CavesSetup {
  return { board: rows, seed, title: tidyTitle(comments[0] ?? '') || undefined };
}
