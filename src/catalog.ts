// The one list of games. A front end's own tables are keyed by `GameName`, so the compiler names any gap in them.

import { InputError } from './core/errors.js';
import type { Game, GameDefinition } from './core/game.js';
import { LATER_RELEASE, parseSave } from './core/save.js';
import { Session } from './core/session.js';
import type { Coach } from './puzzle/coach/coach.js';
import type { Puzzle, PuzzleDefinition } from './puzzle/definition.js';
import type { Printer } from './puzzle/print/printer.js';

interface Listing<Definition> {
  readonly blurb: string;
  /** Fetches the game's code, so that a start pays for one game only. */
  load(): Promise<Definition>;
}

export const PUZZLES = {
  caves: {
    blurb: 'guide a team through rock, pits and teleports to the treasure',
    load: async () => (await import('./games/caves/definition.js')).cavesDefinition,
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

/** Fetches every game, and returns a way to open a save of any. That throws `InputError`. */
export async function loadOpener(): Promise<(save: string) => { definition: GameDefinition; session: Session<Game> }> {
  const definitions: GameDefinition[] = await Promise.all(GAME_NAMES.map((name) => CATALOG[name].load()));
  return (save) => {
    const definition = definitions[GAME_NAMES.indexOf(gameOfSave(save))] as GameDefinition;
    return { definition, session: Session.open(definition.kind, save) };
  };
}

export async function loadCoach(name: PuzzleName): Promise<Coach<Puzzle>> {
  const [{ Coach }, definition] = await Promise.all([import('./puzzle/coach/coach.js'), PUZZLES[name].load()]);
  return new Coach<Puzzle>(definition);
}

/** Apart from the definitions, so that only those who print fetch the pictures. */
export const PRINTERS: Readonly<Record<PuzzleName, () => Promise<Printer<Puzzle>>>> = {
  caves: async () => (await import('./games/caves/print/printer.js')).cavesPrinter,
  tunnel: async () => (await import('./games/tunnel/printer.js')).tunnelPrinter,
};
