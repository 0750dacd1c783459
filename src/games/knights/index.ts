/**
 * Knights is a text adventure of knights, monsters and fortunes (cards that change stats). It reads CSV files, and a
 * program can replace its display. `KnightsGame` has the classic rules, and `Campaign` has the campaign's rules.
 */

export { Campaign } from './campaign/campaign.js';
export { forecast } from './campaign/forecast.js';
export { KnightsGame } from './classic/game.js';
export { type CSVFile, type CSVFiles, CSVGameData } from './csv/csv-game-data.js';
export { KNIGHTS } from './definition.js';
export { GameController, type KnightsHost } from './game-controller.js';
export type { Attributes, FortuneRecord, GameRecords, KnightRecord, MobRecord } from './model/attributes.js';
export { DiceType } from './model/attributes.js';
export type {
  CampaignEvent,
  CampaignMove,
  CampaignView,
  Prospect,
  Prospects as Forecast,
  RoadKind,
  RoadView,
  Service,
  Stop,
} from './model/campaign-view.js';
export { type Blow, CombatEngine, type CombatOptions, type Targeting } from './model/combat-engine.js';
export type { AttackEvent, BattleEvent, BattleResult, KnightsEvent } from './model/events.js';
export { Fortune, type FortuneView } from './model/fortune.js';
export { GameData } from './model/game-data.js';
export { Knight, type KnightView } from './model/knight.js';
export { Mob, type MobView } from './model/mob.js';
export type { KnightsMove, KnightsOrigin, KnightsRules, KnightsView } from './model/rules.js';
export { type BestOptions, bestParties, type Ranking } from './odds/best.js';
export { estimateOdds, type Matchup, type Odds, type OddsOptions } from './odds/estimate.js';
export { ConsoleView } from './text/console-view.js';
export type { ConsoleOptions, GameView, KnightsMod, Report } from './text/game-view.js';
export { describeEvent, describeReport } from './text/wording.js';
