/** The Expedition joins Caves, Tunnel and Knights into one game, called a descent. Start with `Expedition.start`. */

export type { Forecast } from './battle/forecast.js';
export type { Stance, Trait } from './battle/trait.js';
export type { ExpeditionMod } from './battle/trait-book.js';
export { dailyRung, LADDER } from './edition/ladder.js';
export type { ExpeditionEvent, ExpeditionMove } from './model/events.js';
export type { ExpeditionSetup } from './model/setup.js';
export type { CompanionView, ExpeditionView, FoeView } from './model/view.js';
export { type Account, accountOf } from './review/account.js';
export { EXPEDITION, Expedition, expeditionWith } from './rules/expedition.js';
export { forecast } from './rules/forecasts.js';
export type { ExpeditionOptions } from './rules/muster.js';
export { type GoodOrder, goodOrdersOf } from './rules/orders.js';
export { type Order, ordersOf } from './rules/outlook.js';
export { type Trip, tripsOf } from './rules/trips.js';
export { describeEvents } from './text/events.js';
