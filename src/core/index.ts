/** What all three games stand on: the session that records, undoes, saves and reopens them, and seeded dice. */

export type { DiceState } from './dice.js';
export { Dice } from './dice.js';
export { InputError } from './errors.js';
export type { Game, GameKind, Outcome, Refusal, SaveFormat } from './game.js';
export type { Level } from './levels.js';
export type { Paint, Tone } from './paint.js';
export type { Origin, Puzzle, PuzzleView } from './puzzle.js';
export type { CLIOptions } from './puzzle-cli.js';
export { type Journal, Session } from './session.js';
export type { Budget, Solution } from './solution.js';
