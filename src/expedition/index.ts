/** The Expedition joins Caves, Tunnel and Knights into one game, called a descent. Start with `Expedition.start`. */

export type { Forecast } from './battle/forecast.js';
export type { Stance, Trait } from './battle/trait.js';
export type { ExpeditionMod } from './battle/trait-book.js';
export type { ExpeditionEvent, ExpeditionMove } from './model/events.js';
export type { ExpeditionSetup } from './model/setup.js';
export type { CompanionView, ExpeditionView, FoeView } from './model/view.js';
export { EXPEDITION, Expedition, expeditionWith } from './rules/expedition.js';
export type { ExpeditionOptions } from './rules/muster.js';
export { forecast, type Order, ordersOf } from './rules/outlook.js';
export { describeEvents } from './text/wording.js';
