/** Knights: a text adventure of knights, fortunes and monsters, kept in CSV files, with a replaceable view. */
export type { Attributes, FortuneRecord, GameRecords, KnightRecord, MobRecord } from './attributes.js';
export { DiceType } from './attributes.js';
export { CombatEngine, type Targeting } from './combat-engine.js';
export { type ConsoleOptions, ConsoleView } from './console/console-view.js';
export { type CSVFile, type CSVFiles, CSVGameData } from './csv/csv-game-data.js';
export type { AttackEvent, BattleEvent, BattleResult, KnightsEvent } from './events.js';
export { Fortune, type FortuneView } from './fortune.js';
export { KNIGHTS, KnightsGame, type KnightsMove, type KnightsView } from './game.js';
export { GameController, type KnightsHost } from './game-controller.js';
export { GameData } from './game-data.js';
export type { GameView, Report } from './game-view.js';
export { Knight, type KnightView } from './knight.js';
export { Mob, type MobView } from './mob.js';
export { bestParties } from './odds/best.js';
export { estimateOdds, type Matchup, type Odds } from './odds/estimate.js';
export { describeEvent, describeReport } from './wording.js';
