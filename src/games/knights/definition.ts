import type { GameDefinition } from '../../core/game.js';
import { KNIGHTS } from './kind.js';
import type { KnightsRules } from './rules.js';
import { progressOf, titleOf } from './wording.js';

export const knightsDefinition: GameDefinition<KnightsRules> = { kind: KNIGHTS, title: titleOf, progress: progressOf };
