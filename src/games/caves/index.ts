/** In Caves, an Adventurer, a Miner and a Filler find a way through rock, pits and hidden teleports to a treasure. */

export { refuse } from '../../core/game.js';
export { CavesCLI } from './cli.js';
export type { BoardOptions, CavesPreset, Size } from './generate/generator.js';
export { CAVES_LEVELS, type CavesLevel, DEEP_CAVES_LEVELS } from './levels.js';
export { Board, type TeamOptions } from './rules/board.js';
export { type BoardText, makeBoard, parseBoards } from './rules/board-text.js';
export { Cave, type CaveKind, type Occupant } from './rules/cave.js';
export { Character, type Ground, type Visit } from './rules/character.js';
export type { Direction, Place } from './rules/directions.js';
export type { CavesEvent } from './rules/events.js';
export { CAVES, CavesGame, type CavesView, cavesWith, type MemberView } from './rules/game.js';
export type { ImagineOptions } from './rules/imagine.js';
export { Adventurer, type CaveWorker, Filler, Miner } from './rules/members.js';
export type { CavesMod, ModTerrain } from './rules/mod.js';
export type { CavesMove } from './rules/moves.js';
export type { CavesSetup } from './rules/setup.js';
export type { Letter, Role } from './rules/team.js';
export { solveBoard, solveView } from './solver/caves-solver.js';
export { describeEvents, describeView } from './text/wording.js';
