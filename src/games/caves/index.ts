/** Caves: guide an Adventurer, a Miner and a Filler through rock, pits and hidden teleports to the treasure. */
export { Adventurer } from './adventurer.js';
export { solveBoard, solveView } from './analyst.js';
export { Board, type Role, type TeamOptions } from './board.js';
export { type BoardText, makeBoard, parseBoards } from './board-text.js';
export { Cave, type CaveKind, type Occupant } from './cave.js';
export { Character, type Ground } from './character.js';
export type { Direction, Place } from './directions.js';
export type { CavesEvent } from './events.js';
export { CAVES, CavesGame, type CavesView, type MemberView } from './game.js';
export type { BoardOptions, CavesPreset, Size } from './generator.js';
export { type CaveWorker, Filler, Miner } from './helpers.js';
export { CAVES_LEVELS, type CavesLevel } from './levels.js';
export type { CavesMove, Letter } from './moves.js';
export type { CavesSetup } from './setup.js';
