import type { GameDefinition } from '../core/game.js';
import type { ExpeditionMod } from './battle/trait-book.js';
import { type Expedition, expeditionWith } from './rules/expedition.js';
import { progressOf, titleOf } from './text/summary.js';

export function defineExpedition(mod?: ExpeditionMod): GameDefinition<Expedition> {
  return { kind: expeditionWith(mod), title: titleOf, progress: progressOf };
}
