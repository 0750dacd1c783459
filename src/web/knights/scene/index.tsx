// This is the public scene of Knights: all that another part of the app may import from this game. Everything here
// draws the plain data that it is given, and knows nothing about a session or a controller.

export { KnightFigure } from '../figures/knight.js';
export { MonsterFigure } from '../figures/monster.js';
export { Card, FortuneCard } from '../fortunes/card.js';
export { Hoard } from '../scenery/props.js';
export { CaveStage } from '../scenery/stage.js';
export { BattleScene, SpeedAndSkip } from './battle.js';
export { HealthBar, Portrait, Stats } from './portrait.js';
