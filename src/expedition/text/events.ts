// This file tells the player what a move did.

import { checkArgument } from '../../core/arguments.js';
import { count, list } from '../../core/text/format.js';
import { type CavesEvent, EVENT_TYPES } from '../../games/caves/rules/events.js';
import { describeEvents as describeSteps } from '../../games/caves/text/wording.js';
import { describeCard } from '../../games/knights/text/fortune-wording.js';
import { fewestSteps } from '../floor/crossing.js';
import { FLOOR_RULES } from '../floor/terrain.js';
import { FLOORS } from '../model/constants.js';
import type { Crossing, ExpeditionEvent } from '../model/events.js';
import { sum } from '../model/lists.js';
import { type CompanionView, checkExpeditionView, type ExpeditionView } from '../model/view.js';
import { describeDecider } from './decider.js';
import { callOf } from './names.js';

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
        battle: 'In all, the battle gains you',
      }[event.from];
      if (event.amount < 0) return `The monsters leave you with ${-event.amount} less oil.`;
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
