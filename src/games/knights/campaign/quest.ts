// This file says what each move does to a campaign, after moves.ts has found that the move is allowed.
import { expected } from '../../../core/errors.js';
import type { CombatEngine } from '../model/combat-engine.js';
import { type BattleEvent, type KnightsEvent, tallyOf } from '../model/events.js';
import type { Knight } from '../model/knight.js';
import { Mob } from '../model/mob.js';
import { REST_HEALS, ROAD_SPRING_HEALS, ROUNDS_AN_ORDER, SPARE_CARDS } from './constants.js';
import { inDanger, mayFlee } from './situation.js';
import { type CampaignState, levelAt } from './state.js';

export function setOut(state: CampaignState): KnightsEvent[] {
  const { company, dice } = state;
  for (const knight of state.party) company.deedsOf(knight).quests++;
  state.away = state.party.map(({ id }) => id);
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

export function attack(state: CampaignState, aim: number): KnightsEvent[] {
  const { company, party } = state;
  const { monsters } = state.battle;
  const engine = state.engine();
  const events = fightUntilChoice(engine, expected(monsters[aim]), mayFlee(state.road));
  state.battle = { monsters, rounds: engine.rounds, aim };
  for (const knight of party) {
    const deeds = company.deedsOf(knight);
    const { dealt, felled } = tallyOf(knight.id, events);
    deeds.dealt += dealt;
    deeds.felled += felled;
    if (knight.standing) continue;
    deeds.fellOnDay = state.day;
    company.removeActive(knight);
  }
  if (engine.result === 'victory') return [...events, ...win(state)];
  return state.party.length > 0 ? events : [...events, ...endQuest(state)];
}

/** Makes every knight attack `target`, round after round, until the battle ends or the player has a new choice. */
function fightUntilChoice(battle: CombatEngine, target: Mob, mayFlee: boolean): BattleEvent[] {
  const { knights, monsters } = battle;
  // The player may pick a new target after a monster falls, and may want to flee after a dangerous wound.
  const bringsChoice = (event: BattleEvent): boolean => {
    if (event.type === 'monster-fell') return monsters.filter((monster) => monster.standing).length > 1;
    if (!mayFlee || event.type !== 'attack' || event.by === 'knight' || event.damage === 0) return false;
    return knights.some((knight) => knight.id === event.knight && inDanger(knight, monsters));
  };

  const events = [battle.lineUp()];
  for (let fought = 0; fought < ROUNDS_AN_ORDER; fought++) {
    const round = battle.playRound(() => (target.standing ? target : undefined));
    events.push(...round);
    const { result, rounds } = battle;
    if (result) return [...events, { type: 'battle-ended', result, rounds }];
    if (round.some(bringsChoice)) break;
  }
  return events;
}

export function flee(state: CampaignState, knights: readonly Knight[]): KnightsEvent[] {
  const events = knights.flatMap((knight) => {
    state.company.deedsOf(knight).flights++;
    return bringHome(state, knight, 'fled', Math.floor(state.haul / 2));
  });
  return state.party.length > 0 ? events : [...events, ...endQuest(state)];
}

/** Ends the quest early. The party's knights are removed from `away`, so they heal today like the knights in camp. */
export function turnBack(state: CampaignState): KnightsEvent[] {
  state.away = state.away.filter((id) => !state.party.some((knight) => knight.id === id));
  return endQuest(state);
}

export function endDay(state: CampaignState): KnightsEvent[] {
  const { company } = state;
  for (const knight of state.party) company.removeActive(knight);
  state.startDay(state.day + 1);
  for (const knight of company.survivors) {
    if (state.facingLord) knight.resetDamage();
    else if (!state.away.includes(knight.id)) knight.heal(REST_HEALS);
  }
  state.away = [];
  return [state.facingLord ? { type: 'lord' } : { type: 'day', day: state.day }];
}

function openBattle(state: CampaignState, monsters: readonly Mob[]): KnightsEvent {
  state.status = 'battle';
  state.battle = { monsters, rounds: 0, aim: 0 };
  return state.engine().lineUp();
}

function win(state: CampaignState): KnightsEvent[] {
  const { road } = state;
  if (!road) return endCampaign(state, 'won');
  state.victories++;
  if (road.kind === 'spring') for (const knight of state.party) knight.heal(ROAD_SPRING_HEALS);
  if (state.victories === road.battles.length) return endQuest(state);
  state.status = 'quest';
  return [];
}

function endQuest(state: CampaignState): KnightsEvent[] {
  const { company, haul, victories } = state;
  const events = state.party.flatMap((knight) => bringHome(state, knight, 'came-home', haul));
  events.push({ type: 'quest-ended', victories });
  state.status = 'camp';
  state.road = undefined;
  state.victories = 0;
  if (company.survivors.length === 0) return [...events, ...endCampaign(state, 'lost')];
  return state.facingLord ? events : [...events, ...endDay(state)];
}

function bringHome(state: CampaignState, knight: Knight, type: 'fled' | 'came-home', xp: number): KnightsEvent[] {
  const before = knight.level;
  state.company.removeActive(knight);
  knight.addXp(xp);
  knight.level = levelAt(knight.xp);
  const { id, level } = knight;
  const home: KnightsEvent = { type, knight: id, xp };
  return level > before ? [home, { type: 'levelled', knight: id, level }] : [home];
}

function endCampaign(state: CampaignState, status: 'won' | 'lost'): KnightsEvent[] {
  state.status = status;
  return [{ type: 'campaign-ended', won: status === 'won' }];
}
