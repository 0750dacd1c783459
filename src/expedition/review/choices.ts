// This file looks for the choices that cost a descent most. To compare unlike costs, each is turned into a rough
// fraction of the last battle: oil by what it would have burnt, and a risk of defeat by its size.

import { count, list, percent } from '../../core/text/format.js';
import { samePlace } from '../../games/caves/rules/directions.js';
import { total } from '../battle/estimate.js';
import type { TraitBook } from '../battle/trait-book.js';
import { fewestSteps } from '../floor/crossing.js';
import { FLOORS } from '../model/constants.js';
import type { ExpeditionEvent, ExpeditionMove } from '../model/events.js';
import { sum } from '../model/lists.js';
import type { ExpeditionView } from '../model/view.js';
import { forecastOf, forecastWith } from '../rules/forecasts.js';
import { goodOrdersWith } from '../rules/orders.js';
import { lineAfter, lineIn } from '../rules/outlook.js';
import { type Gain, gainsOf, type Prospect, prospectOf } from '../rules/prospect.js';
import { callOf } from '../text/names.js';
import { describeProspectBriefly } from '../text/wording.js';

export interface Turn {
  readonly before: ExpeditionView;
  readonly move: ExpeditionMove;
  readonly events: readonly ExpeditionEvent[];
  readonly after: ExpeditionView;
}

export interface CostlyChoice {
  readonly kind: 'steps' | 'dark' | 'lair' | 'trait' | 'card' | 'order' | 'training' | 'wounds';
  /** The lord's hall is floor 6, and a tunnel belongs to the floor after it. */
  readonly floor: number;
  /** This is a rough fraction of the last battle. It serves only to compare choices. */
  readonly cost: number;
  readonly text: string;
}

const MOST_CHOICES = 3;
const LEAST_COST = 0.02;
/** These are the rough costs of a fall, of a level that is missing at the end, and of wounds as large as all health. */
const COSTS = { fall: 0.1, level: 0.15, wounds: 0.3 };
/** A change of one hundredth in the last battle moves the chance to win by about this many points. */
const CHANCE_A_SHARE = 2;
/** The lord is made for knights of about this level. */
const NEEDED_LEVEL = 5;
/** The lord is made for knights who have about this fraction of their health. */
const NEEDED_HEALTH = 0.8;

export function costliestChoices(turns: readonly Turn[], book: TraitBook): CostlyChoice[] {
  const found = [
    ...turns.flatMap((turn, index) => [
      longWalk(turn),
      riskyLair(turn, turns.slice(index + 1), book),
      weakPick(turn, turns.slice(index + 1), book),
      littleTraining(turn),
      deepWounds(turn),
    ]),
    darkWalks(turns),
    lastOrder(turns, book),
  ];
  return found
    .flatMap((choice) => (choice && choice.cost >= LEAST_COST ? choice : []))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_CHOICES);
}

function longWalk({ before: { floor, terms }, events }: Turn): CostlyChoice | undefined {
  const crossing = events.find((event) => event.type === 'stair')?.crossing;
  if (!crossing) return undefined;
  const fewest = fewestSteps(crossing);
  const text = `Floor ${floor} took ${count(crossing.steps, 'step')}. The same visits could have taken ${fewest}.`;
  return { kind: 'steps', floor, cost: (crossing.steps - fewest) * terms.burn, text };
}

function darkWalks(turns: readonly Turn[]): CostlyChoice | undefined {
  const { chronicle = [], file = [] } = turns.at(-1)?.after ?? {};
  const floor = 1 + chronicle.findIndex(({ dark }) => dark > 0);
  const dark = sum(chronicle.map((log) => log.dark));
  if (dark === 0) return undefined;
  const text = `The oil first ran out on or after floor ${floor}. In all, the dark took ${dark} health from every knight.`;
  return { kind: 'dark', floor, cost: (dark * file.length) / total(file, 'maxHp'), text };
}

/** A lair costs what it took beyond its forecast. A fall costs more, unless a spring mended it in a `later` turn. */
function riskyLair({ before, after, events }: Turn, later: readonly Turn[], book: TraitBook): CostlyChoice | undefined {
  const fell = events.flatMap((event) => (event.type === 'knight-fell' ? event.knight : []));
  const to = events.find((event) => event.type === 'stepped')?.to;
  const lair = to && before.lairs.find(({ at }) => samePlace(at, to));
  if (!lair || fell.length === 0) return undefined;
  const odds = forecastOf(lineAfter(before, undefined, 1), lair.monsters, book);
  const { floor, file } = before;
  const entered = `You entered lair ${lair.sign} on floor ${floor}`;
  if (after.status === 'lost')
    return {
      kind: 'lair',
      floor,
      cost: 1,
      text: `${entered} when the risk of defeat was ${percent(odds.defeat)}, and lost.`,
    };
  const names = list(file.filter(({ id }) => fell.includes(id)).map((knight) => callOf(knight, file)));
  const isMended = later.some((turn) => turn.events.some(({ type }) => type === 'spring'));
  const surprise = (total(file, 'hp') - total(after.file, 'hp') - odds.health) / total(file, 'maxHp');
  const cost = COSTS.wounds * Math.max(0, surprise) + (isMended ? 0 : COSTS.fall * fell.length);
  const text = `${entered} when the risk of a fall was ${percent(odds.fall)}, and ${names} fell.`;
  return { kind: 'lair', floor, cost, text };
}

/** Compares a trait or a card with the best one on offer, by how the knights would then fare against the lord. */
function weakPick({ before, move }: Turn, later: readonly Turn[], book: TraitBook): CostlyChoice | undefined {
  const { choice, file, floor } = before;
  const gains = gainsOf(book, before);
  const [best] = gains.toSorted((a, b) => worthOf(b.prospect) - worthOf(a.prospect));
  const chosen = gains.find((gain) => gain.move === move);
  const had = best && (chosen?.prospect ?? prospectOf(book, before));
  // A pick that saved more health in the lairs was a fair trade, and not a mistake.
  if (!had || (chosen?.saves ?? 0) > Math.max(0, best.saves ?? 0)) return undefined;
  // A narrow loss with average dice is not better than a win with average dice, however low the chance of that win.
  if (had.chance !== undefined && best.prospect.chance === undefined) return undefined;
  // A card that a later card replaced made no difference to the last battle.
  const { id } = (chosen ?? best).knight;
  const isReplaced = later.some(({ events }) => events.some((event) => event.type === 'given' && event.knight === id));
  if (choice?.type === 'fortune' && isReplaced) return undefined;
  const named = ({ name, knight }: Gain): string => `${name} for ${callOf(knight, file)}`;
  const text = `On floor ${floor}, ${chosen ? named(chosen) : 'passing'} left you ${describeProspectBriefly(had)} against the lord, and ${named(best)} offered ${describeProspectBriefly(best.prospect)}.`;
  const cost = worthOf(best.prospect) - worthOf(had);
  return { kind: choice?.type === 'trait' ? 'trait' : 'card', floor, cost, text };
}

/** Turns a prospect into a rough fraction of the last battle. An even chance is worth 1, and so is a `harm` of 1. */
function worthOf({ harm, chance }: Prospect): number {
  return chance === undefined ? harm : 1 + (chance - 0.5) / CHANCE_A_SHARE;
}

function littleTraining({ before: { level, floor }, move, after }: Turn): CostlyChoice | undefined {
  if (move !== 'fight' || after.status !== 'lost') return undefined;
  const text = `You met the lord at level ${level}. More lairs would have brought more levels and traits.`;
  return { kind: 'training', floor, cost: COSTS.level * (NEEDED_LEVEL - level), text };
}

function deepWounds({ before: { file, floor }, move, after }: Turn): CostlyChoice | undefined {
  if (move !== 'fight' || after.status !== 'lost') return undefined;
  const health = total(file, 'hp') / total(file, 'maxHp');
  const text = `The knights came to the lord with ${percent(health)} of their health. Wounds make the last battle much harder.`;
  return { kind: 'wounds', floor, cost: NEEDED_HEALTH - health, text };
}

/** Compares the chance against the lord with the chance after the best walk through the last tunnel. */
function lastOrder(turns: readonly Turn[], book: TraitBook): CostlyChoice | undefined {
  const tunnel = turns.find(({ before }) => before.tunnel && before.floor > FLOORS)?.before;
  const hall = turns.find(({ move }) => move === 'fight')?.before;
  const [kept, best = kept] = tunnel && hall ? goodOrdersWith(book, tunnel) : [];
  if (!tunnel || !hall || !best) return undefined;
  const could = 1 - (best.forecasts.lord?.defeat ?? 1);
  const had = 1 - (forecastWith(book, hall).lord?.defeat ?? 1);
  const names = list(lineIn(tunnel, best.order).map((knight) => callOf(knight, tunnel.file)));
  const text = `The last tunnel left you ${percent(had)} to win. Walking it in ${count(best.moves, 'move')}, to put ${names} in that order from the front, would have left ${percent(could)}.`;
  return { kind: 'order', floor: tunnel.floor, cost: (could - had) / CHANCE_A_SHARE, text };
}
