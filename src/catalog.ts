// This is the only list of games. Other tables use `GameName` as their key, so the compiler reports a missing game.

import { InputError } from './core/errors.js';
import type { GameDefinition } from './core/game.js';
import { LATER_RELEASE, parseSave } from './core/save.js';
import type { ExpeditionMod } from './expedition/battle/trait-book.js';
import type { CavesMod } from './games/caves/rules/mod.js';
import type { KnightsMod } from './games/knights/text/game-view.js';
import type { Coach } from './puzzle/coach/coach.js';
import type { Puzzle, PuzzleDefinition } from './puzzle/definition.js';
import type { Printer } from './puzzle/print/printer.js';

/** The default export of a mod's file. */
export interface Mod extends CavesMod, KnightsMod, ExpeditionMod {}

interface Listing<Definition> {
  readonly blurb: string;
  /** Fetches the game's code, so that starting the program loads only the game that is played. */
  load(mod?: Mod): Promise<Definition>;
}

export const PUZZLES = {
  caves: {
    blurb: 'guide a team through rock, pits and teleports to the treasure',
    load: async (mod?: Mod) => (await import('./games/caves/definition.js')).defineCaves(mod),
  },
  tunnel: {
    blurb: 'get two crews past each other in a one-lane tunnel',
    load: async () => (await import('./games/tunnel/definition.js')).tunnelDefinition,
  },
} satisfies Record<string, Listing<PuzzleDefinition<Puzzle>>>;

export const CATALOG = {
  ...PUZZLES,
  knights: {
    blurb: 'pick a party and send it on quests against monsters',
    load: async () => (await import('./games/knights/definition.js')).knightsDefinition,
  },
  expedition: {
    blurb: 'one descent through all three games, by the light of one lantern',
    load: async (mod?: Mod) => (await import('./expedition/definition.js')).defineExpedition(mod),
  },
} satisfies Record<string, Listing<GameDefinition>>;

export type GameName = keyof typeof CATALOG;
export type PuzzleName = keyof typeof PUZZLES;

export const GAME_NAMES = Object.keys(CATALOG) as readonly GameName[];

export const PUZZLE_NAMES = Object.keys(PUZZLES) as readonly PuzzleName[];

export function isGameName(name: string): name is GameName {
  return Object.hasOwn(CATALOG, name);
}

export function isPuzzleName(name: string): name is PuzzleName {
  return Object.hasOwn(PUZZLES, name);
}

/** Returns the name of the game that a save holds. Throws `InputError`. */
export function gameOfSave(save: string): GameName {
  const { game } = parseSave(save);
  if (!isGameName(game)) throw new InputError(LATER_RELEASE);
  return game;
}

export async function loadCoach(name: PuzzleName, mod?: Mod): Promise<Coach> {
  const [{ Coach }, definition] = await Promise.all([import('./puzzle/coach/coach.js'), PUZZLES[name].load(mod)]);
  return new Coach(definition);
}

/** Loads each puzzle's worksheet printer. Printers load separately, so their pictures are fetched only for printing. */
export const PRINTERS: Readonly<Record<PuzzleName, (mod?: Mod) => Promise<Printer<Puzzle>>>> = {
  caves: async (mod) => (await import('./games/caves/print/printer.js')).cavesPrinter(mod),
  tunnel: async () => (await import('./games/tunnel/printer.js')).tunnelPrinter,
};
