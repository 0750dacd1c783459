// This is the public scene of Knights: all that another part of the app may import from this game. Everything here
// draws the plain data that it is given, and knows nothing about a session or a controller.

export { Card, FortuneCard, Health, Portrait, Stats } from '../common/cards.js';
export { KnightFigure, MonsterFigure } from '../figures/index.js';
export { Hoard } from '../scenery/hoard.js';
export { Stage } from '../scenery/stage.js';
export { BattleScene } from './battle.js';
export { SpeedAndSkip } from './speed.js';
export type { SceneEvent } from './tableau.js';
