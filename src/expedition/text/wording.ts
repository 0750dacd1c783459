// This folder holds the Expedition's text. This file words the prices, risks and labels that the terminal and the
// browser share. `question.ts` writes the warning before a costly move, and `sheets.ts` draws the terminal's tables.

import { count, list, percent, signed } from '../../core/text/format.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import type { Terrain } from '../../games/caves/rules/terrain.js';
import { legendOf } from '../../games/caves/text/wording.js';
import type { Forecast } from '../battle/forecast.js';
import type { Trait } from '../battle/trait.js';
import { FLOOR_RULES, LAIR_SIGNS } from '../floor/terrain.js';
import { FLOORS } from '../model/constants.js';
import type { CompanionView, ExpeditionView, LairView } from '../model/view.js';
import type { Forecasts } from '../rules/forecasts.js';
import type { GoodOrder } from '../rules/orders.js';
import type { Prospect } from '../rules/prospect.js';
import type { Trip } from '../rules/trips.js';
import { sameOrder } from '../tunnel/passing.js';
import { callOf } from './names.js';

/** Lists the types of cave for the key beside the map. Lairs are left out, because each is described separately. */
export function legendOfFloor(floor: Pick<CavesView, 'board' | 'terrain'>): Terrain[] {
  return legendOf(floor, FLOOR_RULES).filter(({ sign }) => !LAIR_SIGNS.includes(sign));
}

export function describeTrait({ name, rule }: Trait): string {
  return `${name}: ${rule}`;
}

/** Describes a forecast, as in "costs 21 health; risk: fall 9%, defeat 3%". */
export function describeCostAndRisk(forecast: Forecast): string {
  return `${describeCost(forecast)}; ${describeRisk(forecast)}`;
}

export function describeCost({ health, oil }: Forecast, about = ''): string {
  const heals = health < 0;
  const cost = `${heals ? 'heals' : 'costs'} ${about}${Math.abs(health)} health`;
  if (oil > 0) return `${cost} ${heals ? 'and' : 'but'} finds ${oil} oil`;
  return oil < 0 ? `${cost} ${heals ? 'but costs' : 'and'} ${-oil} oil` : cost;
}

export function describeRisk({ fall, defeat }: Forecast): string {
  return defeat >= 0.01 ? `risk: fall ${percent(fall)}, defeat ${percent(defeat)}` : `${percent(fall)} risk of a fall`;
}

export function describeSpoils({ xp, oil }: LairView): string {
  return oil > 0 ? `${xp} XP and ${oil} oil` : `${xp} XP`;
}

export function describeOdds({ defeat }: Forecast): string {
  return `${percent(1 - defeat)} to win`;
}

/** Says in one sentence how ready the knights are for the lord. */
export function describeProspect({ order, harm, chance, detour }: Prospect, { floor }: ExpeditionView): string {
  const outcome =
    chance === undefined ? `you lose, ${percent(1 - harm)} short of a win` : `about ${percent(chance)} to win`;
  const leaving = detour ? 'after a detour' : 'if you left now';
  // Reordering the knights may cost oil in the tunnel before the lord. The player has not seen that tunnel yet, so the
  // chance leaves that cost out, and the sentence says so.
  const line = floor < FLOORS || order === sameOrder(order.length) ? `order ${order}` : `if order ${order} were free`;
  return `Against the lord (${floor < FLOORS ? 'if rested, no oil' : leaving}, ${line}): ${outcome}.`;
}

/** Gives a prospect as "35% short" or "64% to win". */
export function describeProspectBriefly({ harm, chance }: Prospect): string {
  return chance === undefined ? `${percent(1 - harm)} short` : `${percent(chance)} to win`;
}

/** Gives a trip's net price, as in "-7 oil, about -21 health, +2 XP". */
export function describeTrip({ oil, dark, health, xp, tribute, passesSpring, forecast }: Trip): string {
  const parts = [
    `${forecast?.oil ? 'about ' : ''}${signed(oil)} oil${dark > 0 ? ` (${count(dark, 'dark step')})` : ''}`,
    health !== 0 && `${forecast ? 'about ' : ''}${signed(health)} health${passesSpring ? ' (spring)' : ''}`,
    xp > 0 && `+${xp} XP`,
    tribute > 0 && `the lord +${tribute} health`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** Says what an order is worth, as in "64% to win" or "the lairs cost 21, 35 and 60 health; fall 0%, 4%, 31%". */
export function describeWorth({ forecasts: { lord, ...lairs } }: Pick<GoodOrder, 'forecasts'>): string {
  const costs = Object.values(lairs).map(({ health }) => String(health));
  const parts = [
    costs.length > 0 && `the lairs cost ${list(costs)} health; ${describeFalls(lairs)}`,
    lord && describeOdds(lord),
  ];
  return parts.filter(Boolean).join('; ');
}

/** Gives the chance that a knight falls in each of some battles, as in "fall 0%, 4%, 31%". */
export function describeFalls(battles: Forecasts): string {
  return `fall ${Object.values(battles)
    .map(({ fall }) => percent(fall))
    .join(', ')}`;
}

/** Names a knight's traits and his card. A long line is cut at its end, so the caller may put the card first. */
export function giftsOf({ traits, fortune }: CompanionView, isCardFirst = false): string {
  const gifts = [traits.join(', '), ...(fortune ? [`[${fortune.name}]`] : [])];
  return (isCardFirst ? gifts.reverse() : gifts).join(' ');
}

export function describeTargets(ids: readonly number[] = [], line: readonly CompanionView[]): string {
  if (ids.length === line.length && line.length > 1) return 'all';
  const names = line.filter(({ id }) => ids.includes(id)).map((knight) => callOf(knight, line));
  return list(names, '&');
}
