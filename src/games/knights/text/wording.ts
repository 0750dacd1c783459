import { capitalize, count, figure, list, percent, printable, signed } from '../../../core/text/format.js';
import type { AttackEvent, BattleResult, KnightsEvent } from '../model/events.js';
import type { FortuneView } from '../model/fortune.js';
import { knightOf, monsterName, partyOf } from '../model/lookup.js';
import type { MobView } from '../model/mob.js';
import type { KnightsOrigin, KnightsView } from '../model/rules.js';
import { totalXp } from '../model/tally.js';
import {
  CAMPAIGN_HELP,
  CAMPAIGN_RULES,
  describeCampaignEvent,
  describeForecast,
  describeRoads,
  describeSituation,
  progressOfCampaign,
} from './campaign-wording.js';
import type { Report } from './game-view.js';

export const RULES: readonly string[] = [
  'Pick a party of up to four knights and send it on quests for XP.',
  'An attack hits when D20 + hit is greater than the armor. Wounds stay until a',
  'knight leaves the party. A knight who falls is carried home and healed.',
];

const HELP: readonly string[] = [
  'ls, list all     every knight',
  'list active      the party',
  "show X           a knight's card; X is an id, a name or part of one",
  'set active X     add a knight to the party',
  'remove X         send a knight back to the pool, healed',
  'quest            set out (or explore, adventure)',
  'y, n             after a victory: go on, or return to camp',
  "odds             the party's chance in its next battle",
  'save [FILE]      write the roster as CSV, to saveData.csv if no FILE is given',
  'help, quit',
];

const RESULTS: Readonly<Record<BattleResult, string>> = {
  victory: 'Victory',
  defeat: 'Defeat',
  'stand-off': 'A stand-off',
};

export function titleOf({ title, seed, rules }: KnightsOrigin): string {
  const name = title ?? `seed ${printable(seed ?? '')}`;
  return rules === 'campaign' ? `Campaign, ${name}` : (title ?? capitalize(name));
}

export function progressOf({ knights, status, campaign }: KnightsView): string {
  if (campaign) return progressOfCampaign(status, campaign);
  return `${figure(totalXp(knights))} XP${status === 'quest' ? ', on a quest' : ''}`;
}

function describeFigures({ armor, hitModifier, damageDie }: MobView): string {
  return `armor ${armor}, hit ${signed(hitModifier)}, ${damageDie}`;
}

export function fortuneEffects({ hpBonus, armorBonus, hitBonus, damageDie }: FortuneView): string[] {
  const bonuses = Object.entries({ health: hpBonus, armor: armorBonus, hit: hitBonus });
  const effects = bonuses.filter(([, bonus]) => bonus !== 0).map(([what, bonus]) => `${signed(bonus)} ${what}`);
  if (damageDie) effects.push(`strikes with ${damageDie}`);
  return effects.length > 0 ? effects : ['no effect'];
}

/** One sentence for an event. */
export function describeEvent(event: KnightsEvent, state: KnightsView): string {
  const knight = 'knight' in event ? (knightOf(state, event.knight)?.name ?? '') : '';
  const monster = 'monster' in event ? monsterName(state.monsters, event.monster) : '';
  switch (event.type) {
    case 'joined':
      return `${knight} joins the party.`;
    case 'left':
      return `${knight} leaves the party to rest.`;
    case 'fortune':
      return `${knight} draws ${event.fortune.name}: ${fortuneEffects(event.fortune).join(', ')}.`;
    case 'battle':
      return `The party meets ${list(event.monsters.map((_, index) => monsterName(event.monsters, index)))}.`;
    case 'attack':
      return event.by === 'knight' ? describeAttack(event, knight, monster) : describeAttack(event, monster, knight);
    case 'monster-fell':
      return `Round ${event.round}: ${knight} fells ${monster}.`;
    case 'knight-fell':
      return `Round ${event.round}: ${monster} strikes down ${knight}.`;
    case 'battle-ended':
      if (event.rounds === 0) return 'A stand-off: nobody can hit anyone.';
      return `${RESULTS[event.result]} after ${count(event.rounds, 'round')}.`;
    case 'quest-ended':
      if (state.campaign) return 'The quest is over.';
      if (event.victories === 0) return 'The quest is over. Back in camp.';
      return `The quest is over, with ${count(event.victories, 'victory', 'victories')}. Back in camp.`;
    default:
      return describeCampaignEvent(event, knight, state);
  }
}

function describeAttack(
  { roll, modifier, armor, damage, hp }: AttackEvent,
  attacker: string,
  defender: string,
): string {
  const sure = damage > 0 && roll + modifier <= armor ? ', a sure hit' : '';
  const dice = `${roll}${signed(modifier)} against armor ${armor}${sure}`;
  if (damage === 0) return `${attacker} misses ${defender} (${dice}).`;
  return `${attacker} hits ${defender} for ${damage} (${dice}); ${hp} left.`;
}

/** What the player can do next. */
export function describeChoice(state: KnightsView): string {
  if (state.campaign) return describeSituation(state, state.campaign);
  if (state.status === 'quest') return 'Go on? Type y to fight again, n to return to camp, or odds.';
  if (state.party.length === 0) return 'Type ls to see the knights, "set active 1" to add one to the party, or help.';
  return `The party is ${list(partyOf(state).map(({ name }) => name))}. Type quest to set out.`;
}

/** A report in a few sentences, without single attacks unless `rolls` is set. */
export function describeReport(report: Report, state: KnightsView, rolls = false): string {
  switch (report.type) {
    case 'opening':
      return describeChoice(state);
    case 'help':
      return (state.campaign ? [...CAMPAIGN_RULES, '', ...CAMPAIGN_HELP] : [...RULES, '', ...HELP]).join('\n');
    case 'roads':
      return describeRoads(state);
    case 'forecast':
      return describeForecast(report.forecast, state).join(' ');
    case 'roster':
      return `The roster has ${count(state.knights.length, 'knight')}.`;
    case 'party':
      return `The party is ${list(partyOf(state).map(({ name }) => name)) || 'empty'}.`;
    case 'card': {
      const { name, hp, maxHp, xp } = report.knight;
      return `${name}: health ${hp}/${maxHp}, ${describeFigures(report.knight)}, ${xp} XP.`;
    }
    case 'played': {
      const told = report.events.filter((event) => rolls || event.type !== 'attack');
      const next = state.campaign ? [describeChoice(state)] : [];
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
  }
}
