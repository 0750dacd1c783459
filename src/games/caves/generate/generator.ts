// The generator shuffles a list of board characters until the board is fair (see `isFair`). A seed must always give the
// same board, so never change which random numbers this file asks for, or their order. For the same reason, `isFair`
// does not use a solver: a solver's answers may change when someone improves it.

import { Dice } from '../../../core/dice.js';
import { InputError } from '../../../core/errors.js';
import { quote } from '../../../core/text/format.js';

export const CAVES_PRESETS = ['easy', 'classic', 'hard'] as const;
export const MIN_SIDE = 4;
export const MAX_SIDE = 40;

/** A preset is a named difficulty. It decides the size of a generated board, and how many obstacles it has. */
export type CavesPreset = (typeof CAVES_PRESETS)[number];

/** A size is the number of rows and columns of a board. */
export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** These options say what to generate. The same options always give the same board. */
export interface BoardOptions {
  readonly seed: string;
  /** The default preset is `classic`. */
  readonly preset?: CavesPreset;
  /** A size from 4×4 to 40×40 replaces the preset's own size. */
  readonly size?: Size;
  /** If this is true, every teleport is visible from the start. */
  readonly charted?: boolean;
}

interface Recipe {
  readonly side: number;
  /** These are the percentages of caves that are rock (`#`), pits (`O`) and hidden teleports (`?`). */
  readonly shares: Readonly<Record<'#' | 'O' | '?', number>>;
  readonly needsBoth: boolean;
}

const RECIPES: Readonly<Record<CavesPreset, Recipe>> = {
  easy: { side: 6, shares: { '#': 20, O: 20, '?': 5 }, needsBoth: false },
  classic: { side: 10, shares: { '#': 20, O: 20, '?': 10 }, needsBoth: false },
  hard: { side: 10, shares: { '#': 26, O: 26, '?': 8 }, needsBoth: true },
};

/** Generates the rows of a board that can be won, but not by the Adventurer alone. */
export function generateRows({ seed, preset = 'classic', size, charted = false }: BoardOptions): string[] {
  if (!CAVES_PRESETS.includes(preset)) throw new InputError(`There is no preset ${quote(String(preset))}.`);
  const { shares, needsBoth } = RECIPES[preset];
  const { rows, columns } = size ?? sizeOfPreset(preset);
  if (![rows, columns].every((length) => Number.isInteger(length) && length >= MIN_SIDE && length <= MAX_SIDE)) {
    throw new InputError(
      `A generated board is from ${MIN_SIDE}x${MIN_SIDE} to ${MAX_SIDE}x${MAX_SIDE}, not ${rows}x${columns}.`,
    );
  }

  // `bag` holds a fixed number of each character, so the percentages stay exact even when boards are rejected.
  const caves = rows * columns;
  const clutter = Object.entries(shares).map(([sign, share]) => sign.repeat(Math.round((caves * share) / 100)));
  const bag = [...`MF${clutter.join('')}`.padEnd(caves - 2, '.')];
  const dice = Dice.fromSeed(seed, 'caves board');
  for (;;) {
    const signs = ['A', ...dice.shuffle(bag), '$'];
    if (!isFair(signs, columns, needsBoth)) continue;
    const text = signs.join('').replaceAll('?', charted ? '*' : '?');
    return Array.from({ length: rows }, (_, row) => text.slice(row * columns, (row + 1) * columns));
  }
}

export function sizeOfPreset(preset: CavesPreset): Size {
  return { rows: RECIPES[preset].side, columns: RECIPES[preset].side };
}

export function parseSize(text: string): Size | undefined {
  const [, rows, columns] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  return rows && columns ? { rows: Number(rows), columns: Number(columns) } : undefined;
}

/** A board is fair if it certainly can be won, and certainly needs a helper (the Miner or the Filler), or both. */
function isFair(signs: readonly string[], columns: number, needsBoth: boolean): boolean {
  const reach = (cells: readonly string[], from: string, through: string): number[] =>
    flood(cells, columns, cells.indexOf(from), through);
  const wins = (cells: readonly string[], through: string): boolean =>
    reach(cells, 'A', `${through}$`).some((cave) => cells[cave] === '$');
  const dig = (cells: string[], helper: string, through: string): boolean => {
    const opened = reach(cells, helper, through).filter((cave) => cells[cave] === '#' || cells[cave] === 'O');
    for (const cave of opened) cells[cave] = '.';
    return opened.length > 0;
  };

  // This test lets members walk through each other. So if it finds no win, real play has no win either.
  const mightWinWith = (helper: string, obstacle: string): boolean => {
    const cells = [...signs];
    dig(cells, helper, `.AMF${obstacle}`);
    return wins(cells, '.?MF');
  };
  if (wins(signs, '.?MF')) return false;
  if (needsBoth && (mightWinWith('M', '#') || mightWinWith('F', 'O'))) return false;

  // This loop finds a real win. The Miner and the Filler take turns to clear every obstacle that they can reach, and
  // then walk back to where they started. The loop ends when the Adventurer has a path to the treasure.
  const cells = [...signs];
  while (!wins(cells, '.?')) {
    const dug = dig(cells, 'M', '.#');
    if (!dig(cells, 'F', '.O') && !dug) return false;
  }
  return true;
}

function flood(cells: readonly string[], columns: number, start: number, through: string): number[] {
  const reached = [start];
  const seen = new Uint8Array(cells.length);
  seen[start] = 1;
  for (const cave of reached) {
    const west = cave % columns > 0 ? cave - 1 : -1;
    const east = cave % columns < columns - 1 ? cave + 1 : -1;
    for (const next of [cave - columns, cave + columns, west, east]) {
      const sign = cells[next];
      if (sign === undefined || seen[next] || !through.includes(sign)) continue;
      seen[next] = 1;
      reached.push(next);
    }
  }
  return reached;
}
