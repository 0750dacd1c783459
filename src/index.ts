/** The code that all games share: `Session`, which records, undoes, saves and reopens a game, and `Dice`. */

export type { Mod } from './catalog.js';
export type { DiceState } from './core/dice.js';
export { Dice } from './core/dice.js';
export { InputError } from './core/errors.js';
export type {
  FullUndoGame,
  Game,
  GameKind,
  LimitedUndoGame,
  NoUndoGame,
  Outcome,
  Refusal,
  SaveFormat,
} from './core/game.js';
export { type Journal, Session } from './core/session.js';
export type { Paint, Tone } from './core/text/paint.js';
export type { Puzzle, PuzzleView } from './puzzle/definition.js';
export type { Level } from './puzzle/levels.js';
export type { Origin } from './puzzle/origin.js';
export type { CLIOptions } from './puzzle/play/cli.js';
export type { Budget, Solution } from './puzzle/solver.js';
