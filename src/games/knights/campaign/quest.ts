// What each command does to a campaign, once it is known to be allowed.
import { expected } from '../../../core/errors.js';
import type { KnightsEvent } from '../model/events.js';
import { Mob } from '../model/mob.js';
import { CampaignBattle } from './battle.js';
import { REST_HEALS, ROAD_SPRING_HEALS, SPARE_CARDS } from './constants.js';
import type { CampaignState } from './state.js';
import type { Veteran } from './veteran.js';

export function setOut(state: CampaignState): KnightsEvent[] {
  const { company, dice } = state;
  for (const knight of company.party) knight.deeds.quests++;
  state.away = company.party.map(({ id }) => id);
  state.offer = Array.from({ length: state.away.length + SPARE_CARDS }, () => company.randomFortune(dice));
  state.status = 'fortune';
  return [{ type: 'set-out' }];
}

export function takeCard(state: CampaignState, index: number): KnightsEvent[] {
  const knight = expected(state.chooser);
  const card = expected(state.offer[index]);
  knight.activeFortune = card;
  state.offer = state.offer.filter((_, other) => other !== index);
  const taken: KnightsEvent = { type: 'fortune', knight: knight.id, fortune: card.observe() };
  if (state.chooser) return [taken];
  state.offer = [];
  if (state.facingLord) return [taken, openBattle(state, state.court)];
  state.status = 'road';
  return [taken];
}

export function takeRoad(state: CampaignState, index: number): KnightsEvent[] {
  state.road = expected(state.roads[index]);
  return [{ type: 'road', name: state.road.name }, ...goOn(state)];
}

export function goOn(state: CampaignState): KnightsEvent[] {
  const group = expected(state.road?.battles[state.victories]);
  const monsters = group.map((monster) => new Mob(monster));
  return [openBattle(state, monsters)];
}

export function attack(state: CampaignState, index: number): KnightsEvent[] {
  const { company, battle } = state;
  const events = battle.fight(company.party, index, state.dice, state.mayFlee);
  for (const knight of company.party.filter(({ standing }) => !standing)) {
    knight.deeds.fellOnDay = state.day;
    company.removeActive(knight);
  }
  if (battle.won) return [...events, ...win(state)];
  return company.party.length > 0 ? events : [...events, ...endQuest(state)];
}

export function flee(state: CampaignState, knights: readonly Veteran[]): KnightsEvent[] {
  const events = knights.flatMap((knight) => {
    knight.deeds.flights++;
    return bringHome(state, knight, 'fled', Math.floor(state.haul / 2));
  });
  return state.company.party.length > 0 ? events : [...events, ...endQuest(state)];
}

/** A party that turns back is home in time to rest with the others. */
export function turnBack(state: CampaignState): KnightsEvent[] {
  state.away = state.away.filter((id) => !state.company.party.some((knight) => knight.id === id));
  return endQuest(state);
}

export function endDay(state: CampaignState): KnightsEvent[] {
  const { company } = state;
  for (const knight of company.party) company.removeActive(knight);
  state.nextDay();
  for (const knight of company.survivors) {
    if (state.facingLord) knight.resetDamage();
    else if (!state.away.includes(knight.id)) knight.heal(REST_HEALS);
  }
  state.away = [];
  return [state.facingLord ? { type: 'lord' } : { type: 'day', day: state.day }];
}

function openBattle(state: CampaignState, monsters: readonly Mob[]): KnightsEvent {
  state.status = 'battle';
  state.battle = new CampaignBattle(monsters);
  return state.battle.lineUp(state.company.party, state.dice);
}

function win(state: CampaignState): KnightsEvent[] {
  const { road } = state;
  if (!road) return endCampaign(state, 'won');
  state.victories++;
  if (road.kind === 'spring') for (const knight of state.company.party) knight.heal(ROAD_SPRING_HEALS);
  if (state.victories === road.battles.length) return endQuest(state);
  state.status = 'quest';
  return [];
}

function endQuest(state: CampaignState): KnightsEvent[] {
  const { company, haul, victories } = state;
  const events = company.party.flatMap((knight) => bringHome(state, knight, 'came-home', haul));
  events.push({ type: 'quest-ended', victories });
  state.status = 'camp';
  state.road = undefined;
  state.victories = 0;
  if (company.survivors.length === 0) return [...events, ...endCampaign(state, 'lost')];
  return state.facingLord ? events : [...events, ...endDay(state)];
}

function bringHome(state: CampaignState, knight: Veteran, type: 'fled' | 'came-home', xp: number): KnightsEvent[] {
  const before = knight.level;
  state.company.removeActive(knight);
  knight.addXp(xp);
  const { id, level } = knight;
  const home: KnightsEvent = { type, knight: id, xp };
  return level > before ? [home, { type: 'levelled', knight: id, level }] : [home];
}

function endCampaign(state: CampaignState, status: 'won' | 'lost'): KnightsEvent[] {
  state.status = status;
  return [{ type: 'campaign-ended', won: status === 'won' }];
}
