// The one list of games. A front end's own tables are keyed by `GameName`, so the compiler names any gap in them.

import { InputError } from './core/errors.js';
import type { Game, GameDefinition } from './core/game.js';
import { LATER_RELEASE, parseSave } from './core/save.js';
import { Session } from './core/session.js';
import type { ExpeditionMod } from './expedition/battle/trait-book.js';
import type { CavesMod } from './games/caves/rules/mod.js';
import type { KnightsMod } from './games/knights/text/game-view.js';
import { modOf } from './mod-support/identity.js';
import type { Coach } from './puzzle/coach/coach.js';
import type { Puzzle, PuzzleDefinition } from './puzzle/definition.js';
import type { Printer } from './puzzle/print/printer.js';

/** The default export of a mod's file. */
export interface Mod extends CavesMod, KnightsMod, ExpeditionMod {}

interface Listing<Definition> {
  readonly blurb: string;
  /** Fetches the game's code, so that a start pays for one game only. */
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

/** The game that a save is of. Throws `InputError`. */
export function gameOfSave(save: string): GameName {
  const { game } = parseSave(save);
  if (!isGameName(game)) throw new InputError(LATER_RELEASE);
  return game;
}

/**
 * Fetches every game, and returns a function that opens a save of any of them or throws `InputError`. A modded save
 * can't be played without its mod, so only its first line is checked and there is no session.
 */
export async function loadOpener(): Promise<(save: string) => Session<Game> | undefined> {
  const definitions: GameDefinition[] = await Promise.all(GAME_NAMES.map((name) => CATALOG[name].load()));
  return (text) => {
    const { kind } = definitions[GAME_NAMES.indexOf(gameOfSave(text))] as GameDefinition;
    return modOf(parseSave(text)) ? undefined : Session.open(kind, text);
  };
}

export async function loadCoach(name: PuzzleName, mod?: Mod): Promise<Coach<Puzzle>> {
  const [{ Coach }, definition] = await Promise.all([import('./puzzle/coach/coach.js'), PUZZLES[name].load(mod)]);
  return new Coach<Puzzle>(definition);
}

/** Apart from the definitions, so that only those who print fetch the pictures. */
export const PRINTERS: Readonly<Record<PuzzleName, (mod?: Mod) => Promise<Printer<Puzzle>>>> = {
  caves: async (mod) => (await import('./games/caves/print/printer.js')).cavesPrinter(mod),
  tunnel: async () => (await import('./games/tunnel/printer.js')).tunnelPrinter,
};
