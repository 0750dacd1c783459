// This folder holds the Expedition's text. This file writes the sentences that the terminal and the browser share.
// `question.ts` writes the warning before a costly move, and `sheets.ts` draws the tables for the terminal.

import { checkArgument } from '../../core/arguments.js';
import { capitalize, count, figure, list, percent, printable, signed } from '../../core/text/format.js';
import { type CavesEvent, EVENT_TYPES } from '../../games/caves/rules/events.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import type { Terrain } from '../../games/caves/rules/terrain.js';
import { describeEvents as describeSteps, legendOf } from '../../games/caves/text/wording.js';
import { describeCard } from '../../games/knights/text/fortune-wording.js';
import type { Forecast } from '../battle/forecast.js';
import type { Trait } from '../battle/trait.js';
import { fewestSteps } from '../floor/crossing.js';
import { FLOOR_RULES, LAIR_SIGNS } from '../floor/terrain.js';
import { FLOORS } from '../model/constants.js';
import type { Crossing, ExpeditionEvent } from '../model/events.js';
import { sum } from '../model/lists.js';
import type { ExpeditionSetup } from '../model/setup.js';
import {
  type CompanionView,
  checkExpeditionView,
  type ExpeditionView,
  type FloorLog,
  type LairView,
} from '../model/view.js';
import type { GoodOrder } from '../rules/orders.js';
import type { Forecasts } from '../rules/outlook.js';
import type { Prospect } from '../rules/prospect.js';
import type { Trip } from '../rules/trips.js';
import { describeDecider } from './decider.js';
import { callOf } from './names.js';

export function titleOf({ daily, seed, lord, title, mod }: ExpeditionSetup): string {
  const name = daily ? `Daily ${daily}` : `Rung ${lord}, seed ${printable(seed)}`;
  return [name, title, mod && `with the mod ${mod}`].filter(Boolean).join(', ');
}

export function progressOf({ status, floor, score }: ExpeditionView): string {
  const place = floor > FLOORS ? "the lord's hall" : `floor ${floor}`;
  if (status === 'won' || status === 'lost') return `${status}, ${count(score, 'point')}`;
  return status === 'muster' ? 'at muster' : status === 'tunnel' ? `the tunnel to ${place}` : place;
}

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
export function describeProspect({ order, harm, chance }: Prospect, { floor }: ExpeditionView): string {
  const outcome =
    chance === undefined ? `you lose, ${percent(1 - harm)} short of a win` : `about ${percent(chance)} to win`;
  return `Against the lord (${floor < FLOORS ? 'if rested, no oil' : 'if you left now'}, order ${order}): ${outcome}.`;
}

/** Gives a prospect as "35% short" or "64% to win". */
export function describeProspectBriefly({ harm, chance }: Prospect): string {
  return chance === undefined ? `${percent(1 - harm)} short` : `${percent(chance)} to win`;
}

/** Gives a trip's net price, as in "-7 oil, about -21 health, +2 XP". */
export function describeTrip({ oil, dark, health, xp, tribute, passesSpring, forecast }: Trip): string {
  const parts = [
    `${signed(oil)} oil${dark > 0 ? ` (${dark} too few)` : ''}`,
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

/** Describes what one command did. `view` is the game after the command. */
export function describeEvents(events: readonly ExpeditionEvent[], view: ExpeditionView): string {
  checkArgument(Array.isArray(events), "describeEvents takes an outcome's events.");
  checkExpeditionView(view);
  const steps = events.filter((event): event is Exclude<CavesEvent, { type: 'won' }> => event.type in EVENT_TYPES);
  const dark = sum(events.map((event) => (event.type === 'dark' ? event.steps : 0)));
  return [
    describeWalk(steps),
    describeTunnelMoves(events, view),
    dark > 0 ? `In the dark, every knight loses ${dark} health.` : [],
    events.map((event) => describeEvent(event, events, view)),
  ]
    .flat()
    .filter(Boolean)
    .join(' ');
}

/** Describes a walk. If several members moved, it gives totals and then the last step, which may have stopped them. */
function describeWalk(events: readonly CavesEvent[]): string {
  const steps = events.filter(({ type }) => type === 'stepped');
  if (new Set(steps.map(({ member }) => member)).size <= 1) return describeSteps(events, FLOOR_RULES);
  const work = (obstacle: string, done: string): string[] => {
    const { length } = events.filter((event) => event.type === 'cleared' && event.obstacle === obstacle);
    return length > 0 ? [`${done} ${count(length, obstacle)}`] : [];
  };
  const whole = list([`takes ${count(steps.length, 'step')}`, ...work('rock', 'clears'), ...work('pit', 'fills')]);
  const last = events.slice(events.findLastIndex(({ type }) => type === 'stepped'));
  return `The team ${whole}.${last.length > 1 ? ` ${describeSteps(last, FLOOR_RULES)}` : ''}`;
}

/** Describes moves in a tunnel. Returns '' once the knights are out, because their new order is reported instead. */
function describeTunnelMoves(events: readonly ExpeditionEvent[], { tunnel, file }: ExpeditionView): string {
  const moves = events.filter((event) => event.type === 'walked' || 'miner' in event);
  const [move] = moves;
  if (!tunnel || !move) return '';
  if (moves.length > 1) return `The queue makes ${moves.length} moves.`;
  if (move.type === 'walked') return `The queue walks ${move.side}.`;
  const who = move.miner === 'M' ? 'The miner' : callOf(file[Number(move.miner) - 1], file);
  return `${who} steps ${move.type === 'entered' ? 'into' : 'out of'} the cave.`;
}

function describeEvent(event: ExpeditionEvent, all: readonly ExpeditionEvent[], view: ExpeditionView): string {
  const { file } = view;
  const knightOf = (id: number): CompanionView | undefined => file.find((knight) => knight.id === id);
  const call = (id: number): string => callOf(knightOf(id), file);
  switch (event.type) {
    case 'mustered':
      return `${call(event.knight)} takes place ${file.findIndex(({ id }) => id === event.knight) + 1}.`;
    case 'floor':
      return event.floor > FLOORS ? `${view.lord.name}: "${view.lord.words}"` : `Floor ${event.floor}.`;
    case 'oil': {
      const gain = {
        flask: 'A flask:',
        lair: 'The lair holds',
        miner: /M.*M/.test(`${view.tunnel?.queue}`)
          ? 'Two miners are coming up, and give you'
          : 'A miner is coming up, and gives you',
        battle: 'You find',
      }[event.from];
      if (event.amount < 0) return `The monsters took ${-event.amount} oil.`;
      return `${gain} ${event.amount} oil${view.oil === view.terms.mostOil ? ', and the lantern is full' : ''}.`;
    }
    case 'spring':
      return 'The knights drink, and heal.';
    case 'stair':
      return describeCrossing(event.crossing);
    case 'tribute':
      return `You leave ${count(event.lairs, 'lair')} behind, so the lord gains ${event.health} health.`;
    case 'detour':
      return 'The company takes the long way round.';
    case 'given':
      return `${call(event.knight)} takes ${describeCard(event.fortune)}.`;
    case 'passed':
      return 'You take none of them.';
    case 'level':
      return `Level ${event.level}!${view.terms.rivalry > 0 ? ` The champion grows to ${view.lord.monsters[0]?.hp} health.` : ''}`;
    case 'taught':
      return `${call(event.knight)} learns ${event.trait}.`;
    case 'filed':
      return `From the front, the order is ${list(event.knights.map(call))}.`;
    case 'thrown':
      return event.oil > 0
        ? `You throw ${event.oil} oil, which burns the lord for ${event.damage}.`
        : 'There is no oil left to throw.';
    case 'battle-ended':
      return `${event.result === 'victory' ? 'Victory' : 'Defeat'} in ${count(event.rounds, 'round')}: ${describeWounds(all, view)}.`;
    case 'reversed':
      return `In round ${event.round}, the lord reverses the line.`;
    case 'tally':
      return describeDecider(all, file);
    case 'ended':
      return event.won
        ? `${view.lord.name} has fallen. The descent is won!`
        : `All the knights are down.${describeLordsHealth(view)} The descent is lost.`;
    default:
      return '';
  }
}

function describeCrossing(crossing: Crossing): string {
  const [took, fewest] = [`The floor took ${count(crossing.steps, 'step')}`, fewestSteps(crossing)];
  return fewest < crossing.steps ? `${took}. The same visits could have taken ${fewest}.` : `${took}.`;
}

function describeLordsHealth({ lord }: ExpeditionView): string {
  const { hp = 0, maxHp = 0 } = lord.monsters.at(-1) ?? {};
  return hp < maxHp ? ` The lord had ${hp} of ${maxHp} health left.` : '';
}

function describeWounds(events: readonly ExpeditionEvent[], { file }: ExpeditionView): string {
  const wounds = file.flatMap((knight) => {
    const mine = events.filter((event) => 'knight' in event && event.knight === knight.id);
    const lost = sum(mine.map(healthLostIn));
    if (mine.some(({ type }) => type === 'knight-fell')) return `${callOf(knight, file)} falls`;
    return lost > 0 ? `${callOf(knight, file)} loses ${lost}` : [];
  });
  return list(wounds) || 'nobody is the worse';
}

function healthLostIn(event: ExpeditionEvent): number {
  if (event.type === 'knight-healed') return -event.amount;
  return event.type === 'attack' && event.by === 'monster' ? event.damage : 0;
}

/** Writes a summary of the game, with one line for each floor and one line for the ending. */
export function chronicleOf({ chronicle, status, lord, floor, terms }: ExpeditionView): string[] {
  const floors = chronicle.slice(0, FLOORS).map((log, index) => {
    const deeds = [
      `${count(log.steps, 'step')}${log.dark ? `, ${log.dark} in the dark` : ''}`,
      log.lairs.length > 0 ? `${count(log.lairs.length, 'lair')} cleared` : 'no lair cleared',
      log.fortune && `found ${log.fortune}`,
      log.spring && 'drank at the spring',
      log.detour && 'took a detour',
      log.fallen.length > 0 && `${list([...new Set(log.fallen)])} fell`,
    ];
    // The log of a floor also counts the steps that were paid for in the tunnel after it.
    const tunnel = terms.tunnels.includes(index + 2) && floor > index + 1 ? ' and its tunnel' : '';
    return `Floor ${index + 1}${tunnel}: ${deeds.filter(Boolean).join('; ')}.`;
  });
  const { hp = 0, maxHp = 1 } = lord.monsters.at(-1) ?? {};
  if (status === 'won') return [...floors, `${lord.name} fell.`];
  if (status !== 'lost') return floors;
  if (hp < maxHp) return [...floors, `${lord.name} stood, with ${hp} of ${maxHp} health.`];
  return [...floors, `It ended ${floor > FLOORS ? "at the lord's door" : `on floor ${floor}`}.`];
}

/** Writes a one-line result that the player can copy and share. The line reveals nothing hidden in the game. */
export function shareOf(setup: ExpeditionSetup, { chronicle, status, score }: ExpeditionView): string {
  const marks = ({ lairs, fortune, spring, dark }: FloorLog): string =>
    `${'⚔️'.repeat(lairs.length)}${fortune ? '🎁' : ''}${spring ? '💧' : ''}${dark ? '🌑' : ''}` || '👣';
  const way = chronicle.slice(0, FLOORS).map(marks).join(' ');
  return `Underhall Expedition, ${capitalize(titleOf(setup))}: ${way} ${status === 'won' ? '👑' : '💀'} ${figure(score)}`;
}
