/** Knights: a text adventure of knights, fortunes and monsters, kept in CSV files, with a replaceable view. */
export type { Attributes, FortuneRecord, GameRecords, KnightRecord, MobRecord } from './attributes.js';
export { DiceType } from './attributes.js';
export { Campaign } from './campaign/campaign.js';
export { forecast } from './campaign/forecast.js';
export type {
  CampaignEvent,
  CampaignMove,
  CampaignView,
  Forecast,
  Prospect,
  RoadKind,
  RoadView,
  Service,
} from './campaign/view.js';
export type { CombatOptions } from './combat-engine.js';
export { CombatEngine, type Targeting } from './combat-engine.js';
export { type ConsoleOptions, ConsoleView } from './console/console-view.js';
export { type CSVFile, type CSVFiles, CSVGameData } from './csv/csv-game-data.js';
export type { AttackEvent, BattleEvent, BattleResult, KnightsEvent } from './events.js';
export { Fortune, type FortuneView } from './fortune.js';
export { KnightsGame } from './game.js';
export { GameController, type KnightsHost } from './game-controller.js';
export { GameData } from './game-data.js';
export type { GameView, Report } from './game-view.js';
export { KNIGHTS } from './kind.js';
export { Knight, type KnightView } from './knight.js';
export { Mob, type MobView } from './mob.js';
export type { BestOptions, Ranking } from './odds/best.js';
export { bestParties } from './odds/best.js';
export type { OddsOptions } from './odds/estimate.js';
export { estimateOdds, type Matchup, type Odds } from './odds/estimate.js';
export type { KnightsMove, KnightsOrigin, KnightsRules, KnightsView } from './rules.js';
export { describeEvent, describeReport } from './wording.js';
