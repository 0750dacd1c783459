import type { GameDefinition } from '../../core/game.js';
import { KNIGHTS } from './kind.js';
import type { KnightsRules } from './model/rules.js';
import { progressOf, titleOf } from './text/wording.js';

export const knightsDefinition: GameDefinition<KnightsRules> = {
  kind: KNIGHTS,
  title: titleOf,
  progress: progressOf,
};
