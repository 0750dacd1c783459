/** What all three games stand on: the session that records, undoes, saves and reopens them, and seeded dice. */
export { Dice } from './dice.js';
export { InputError } from './errors.js';
export type { Game, GameKind, Outcome, Refusal } from './game.js';
export { type Journal, Session } from './session.js';
export type { Budget, Solution } from './solution.js';
