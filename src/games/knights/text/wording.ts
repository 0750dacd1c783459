// This folder holds the text of Knights. This file and `campaign-wording.ts` write sentences for both the terminal and
// the browser. `ConsoleView` arranges those sentences for a terminal, together with cards and tables.

import { checkArgument } from '../../../core/arguments.js';
import { helpOf } from '../../../core/commands.js';
import { InputError } from '../../../core/errors.js';
import { count, figure, list, percent, quote, signed } from '../../../core/text/format.js';
import { isLastDay, stopsOf } from '../campaign/situation.js';
import { type AttackEvent, type BattleResult, type KnightsEvent, totalXp } from '../model/events.js';
import { checkView, type KnightsView, knightOf, monsterName, partyOf, rulesOf } from '../model/rules.js';
import { CAMPAIGN_RULES, campaignPrompt, describeChoices, describeRoads, describeStops } from './campaign-wording.js';
import { KNIGHTS_COMMANDS } from './commands.js';
import { describeCard } from './fortune-wording.js';
import type { Report } from './game-view.js';

export const CLASSIC_RULES: readonly string[] = [
  'Pick a party of up to four knights and send it on quests for XP.',
  'An attack hits when D20 + hit is greater than the armor. Wounds stay until a',
  'knight leaves the party. A knight who falls is carried home and healed.',
];

const RESULTS: Readonly<Record<BattleResult, string>> = {
  victory: 'Victory',
  defeat: 'Defeat',
  'stand-off': 'A stand-off',
};

export function progressOf({ knights, status, campaign }: KnightsView): string {
  if (!campaign) return `${figure(totalXp(knights))} XP${status === 'quest' ? ', on a quest' : ''}`;
  if (status === 'won' || status === 'lost') return status;
  return isLastDay(campaign) ? 'facing the lord' : `day ${campaign.day} of ${campaign.days}`;
}

export function promptOf(state: KnightsView): string {
  if (state.campaign) return campaignPrompt(state);
  if (state.status === 'quest') return 'Go on? Type y to fight again, n to return to camp, or odds.';
  if (state.party.length === 0) return 'Type ls to see the knights, "party 1 2 3 4" to pick some, or help.';
  return `The party is ${list(partyOf(state).map(({ name }) => name))}. Type quest to set out.`;
}

/** Describes an event in one sentence. `state` is the game after the event. */
export function describeEvent(event: KnightsEvent, state: KnightsView): string {
  checkView(state);
  checkArgument(event?.type, "describeEvent takes one of an outcome's events.");
  const knight = 'knight' in event ? (knightOf(state, event.knight)?.name ?? '') : '';
  const monster = 'monster' in event ? monsterName(state.monsters, event.monster) : '';
  switch (event.type) {
    case 'joined':
      return `${knight} joins the party.`;
    case 'left':
      return `${knight} leaves the party to rest.`;
    case 'fortune':
      return `${knight} draws ${describeCard(event.fortune)}.`;
    case 'battle':
      return `The party meets ${list(event.monsters.map((_, index) => monsterName(event.monsters, index)))}.`;
    case 'attack':
      return event.by === 'knight' ? describeAttack(event, knight, monster) : describeAttack(event, monster, knight);
    case 'monster-fell':
      return `Round ${event.round}: ${knight} fells ${monster}.`;
    case 'knight-fell':
      return `Round ${event.round}: ${monster} strikes down ${knight}.`;
    case 'knight-healed':
    case 'monster-healed':
      return `${knight || monster} regains ${event.amount} health.`;
    case 'reversed':
      return `Round ${event.round}: the knights' order is reversed.`;
    case 'battle-ended':
      if (event.rounds === 0) return 'A stand-off: nobody can hit anyone.';
      return `${RESULTS[event.result]} after ${count(event.rounds, 'round')}.`;
    case 'quest-ended':
      if (state.campaign) return 'The quest is over.';
      if (event.victories === 0) return 'The quest is over. Back in camp.';
      return `The quest is over, with ${count(event.victories, 'victory', 'victories')}. Back in camp.`;
    case 'day':
      return event.day > (state.campaign?.days ?? 0) ? 'The last day dawns.' : `Day ${event.day} dawns.`;
    case 'set-out':
      return 'The party sets out.';
    case 'road':
      return `The party takes ${event.name}.`;
    case 'fled':
      return `${knight} flees, with ${event.xp} XP.`;
    case 'came-home':
      return `${knight} comes home with ${event.xp} XP.`;
    case 'levelled':
      return `${knight} reaches level ${event.level}!`;
    case 'lord':
      return 'The lord is here. Those who are left are healed, and nobody flees.';
    case 'campaign-ended':
      return event.won ? 'The lord has fallen. The campaign is won!' : 'No knight is left. The campaign is lost.';
    default:
      throw unknownType(event, 'event');
  }
}

function describeAttack(event: AttackEvent, attacker: string, defender: string): string {
  const { roll, modifier, armor, damage, hp } = event;
  const sure = damage > 0 && roll + modifier <= armor ? ', a sure hit' : '';
  const dice = `${roll}${signed(modifier)} against armor ${armor}${sure}`;
  if (damage === 0) return `${attacker} misses ${defender} (${dice}).`;
  return `${attacker} hits ${defender} for ${damage} (${dice}); ${hp} left.`;
}

/** Describes a report in a few sentences. It leaves single attacks out unless `rolls` is true. */
export function describeReport(report: Report, state: KnightsView, rolls = false): string {
  checkView(state);
  switch (report.type) {
    case 'opening':
      return [...describeStops(stopsOf([], state), state), promptOf(state)].join(' ');
    case 'help':
      return [
        ...(state.campaign ? CAMPAIGN_RULES : CLASSIC_RULES),
        '',
        ...helpOf(KNIGHTS_COMMANDS[rulesOf(state)]),
      ].join('\n');
    case 'roads':
      return describeRoads(state);
    case 'forecast':
      return describeChoices(report.forecast, state)
        .map((line) => line.trim())
        .join(' ');
    case 'roster':
      return `The roster has ${count(state.knights.length, 'knight')}.`;
    case 'party':
      return `The party is ${list(partyOf(state).map(({ name }) => name)) || 'empty'}.`;
    case 'card': {
      const { name, hp, maxHp, armor, hitModifier, damageDie, xp } = report.knight;
      return `${name}: health ${hp}/${maxHp}, armor ${armor}, hit ${signed(hitModifier)}, ${damageDie}, ${xp} XP.`;
    }
    case 'played': {
      const told = report.events.filter((event) => rolls || event.type !== 'attack');
      const next = state.campaign ? [...describeStops(report.stops ?? [], state), promptOf(state)] : [];
      return [...told.map((event) => describeEvent(event, state)), ...next].join(' ');
    }
    case 'odds': {
      const { win, margin } = report.odds;
      const fortunes = state.status === 'camp' ? 'with fortunes still to draw' : 'with its fortunes';
      return `As it stands, ${fortunes}, the party wins its next battle ${percent(win, 1)} of the time, give or take ${percent(margin, 1)}.`;
    }
    case 'saved':
    case 'refused':
      return report.message;
    default:
      throw unknownType(report, 'report');
  }
}

/** Makes the error for an unknown `type`. TypeScript prevents this, but plain JavaScript can pass the wrong object. */
function unknownType(given: never, wanted: 'event' | 'report'): InputError {
  return new InputError(`No ${wanted} has the type ${quote(String((given as { type?: unknown }).type))}.`);
}
