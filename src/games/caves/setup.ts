import * as v from 'valibot';
import { MAX_TITLE, type Origin, originFields } from '../../core/puzzle.js';
import type { BoardText } from './board-text.js';
import { type BoardOptions, CAVES_PRESETS, type CavesPreset, generateRows } from './generator.js';

/** Everything that starts a game of Caves. A save holds all of it, so it never depends on the generator. */
export interface CavesSetup extends Origin {
  /** The true board, as the rows of a board file. */
  readonly board: readonly string[];
  /** The preset that generated it, if one did. */
  readonly preset?: CavesPreset;
  /** Whether the player was told that no teleport is hidden. */
  readonly charted?: boolean;
}

export const setupSchema = v.object({
  ...originFields,
  board: v.array(v.string()),
  preset: v.optional(v.picklist(CAVES_PRESETS)),
  charted: v.optional(v.boolean()),
});

export function randomSetup(options: BoardOptions): CavesSetup {
  const { seed, preset = 'classic', charted = false } = options;
  return { board: generateRows(options), seed, preset, charted };
}

/** A generated board is followed by one of its preset and size; any other by a classic one. */
export function anotherSetup({ board, preset, charted }: CavesSetup, seed: string): CavesSetup {
  const size = { rows: board.length, columns: board[0]?.length ?? 0 };
  return randomSetup(preset ? { seed, preset, size, charted } : { seed });
}

/** A board from a file. Its first comment is its title. */
export function setupOfBoard({ rows, comments }: BoardText, seed: string): CavesSetup {
  return { board: rows, seed, title: comments[0]?.slice(0, MAX_TITLE) || undefined };
}
