import { checkArgument } from '../../../core/arguments.js';
import { helpOf } from '../../../core/commands.js';
import { count, list, percent, signed } from '../../../core/text/format.js';
import { stopsOf } from '../campaign/stops.js';
import type { AttackEvent, BattleResult, KnightsEvent } from '../model/events.js';
import type { FortuneView } from '../model/fortune.js';
import { checkView, knightOf, monsterName, partyOf, rulesOf } from '../model/lookup.js';
import type { MobView } from '../model/mob.js';
import type { KnightsOrigin, KnightsView, RulesName } from '../model/rules.js';
import {
  CAMPAIGN_WORDING,
  describeCampaignEvent,
  describeForecast,
  describeRoads,
  describeStops,
} from './campaign-wording.js';
import { CLASSIC_WORDING } from './classic-wording.js';
import { KNIGHTS_COMMANDS } from './commands.js';
import type { Report } from './game-view.js';
import { type RulesWording, unknownType } from './rules-wording.js';

const WORDINGS: Readonly<Record<RulesName, RulesWording>> = { classic: CLASSIC_WORDING, campaign: CAMPAIGN_WORDING };

const RESULTS: Readonly<Record<BattleResult, string>> = {
  victory: 'Victory',
  defeat: 'Defeat',
  'stand-off': 'A stand-off',
};

export function titleOf(origin: KnightsOrigin): string {
  return WORDINGS[origin.rules ?? 'classic'].title(origin);
}

export function progressOf(state: KnightsView): string {
  return WORDINGS[rulesOf(state)].progress(state);
}

function describeFigures({ armor, hitModifier, damageDie }: MobView): string {
  return `armor ${armor}, hit ${signed(hitModifier)}, ${damageDie}`;
}

export function fortuneEffects({
  hpBonus,
  armorBonus,
  hitBonus,
  damageDie,
}: FortuneView): { text: string; harmful: boolean }[] {
  const effects = Object.entries({ health: hpBonus, armor: armorBonus, hit: hitBonus })
    .filter(([, bonus]) => bonus !== 0)
    .map(([what, bonus]) => ({ text: `${signed(bonus)} ${what}`, harmful: bonus < 0 }));
  if (damageDie) effects.push({ text: `strikes with ${damageDie}`, harmful: false });
  return effects.length > 0 ? effects : [{ text: 'no effect', harmful: false }];
}

/** One sentence for an event. */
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
      return `${knight} draws ${event.fortune.name}: ${fortuneEffects(event.fortune)
        .map(({ text }) => text)
        .join(', ')}.`;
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
    case 'battle-ended':
      if (event.rounds === 0) return 'A stand-off: nobody can hit anyone.';
      return `${RESULTS[event.result]} after ${count(event.rounds, 'round')}.`;
    case 'quest-ended':
      return WORDINGS[rulesOf(state)].questEnded(event.victories);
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

/** A report in a few sentences, without single attacks unless `rolls` is set. */
export function describeReport(report: Report, state: KnightsView, rolls = false): string {
  checkView(state);
  const wording = WORDINGS[rulesOf(state)];
  switch (report.type) {
    case 'opening':
      return [...describeStops(stopsOf([], state), state), wording.prompt(state)].join(' ');
    case 'help':
      return [...wording.rules, '', ...helpOf(KNIGHTS_COMMANDS[rulesOf(state)])].join('\n');
    case 'roads':
      return describeRoads(state);
    case 'forecast':
      return describeForecast(report.forecast, state)
        .map((line) => line.trim())
        .join(' ');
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
      const next = wording.promptsAfterMoves ? [wording.prompt(state)] : [];
      return [
        ...told.map((event) => describeEvent(event, state)),
        ...describeStops(report.stops ?? [], state),
        ...next,
      ].join(' ');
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
