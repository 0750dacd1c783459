// This file says when each move of a campaign is allowed. What the move then does is in quest.ts.
import { accept, type Outcome, type Refusal, refuse } from '../../../core/game.js';
import { quote } from '../../../core/text/format.js';
import type { KnightsEvent } from '../model/events.js';
import type { Knight } from '../model/knight.js';
import { campMoves, type KnightsMove, ON_QUEST, PARTY_FULL } from '../model/rules.js';
import { attack, endDay, flee, goOn, setOut, takeCard, takeRoad, turnBack } from './quest.js';
import { mayFlee } from './situation.js';
import type { Status } from './snapshot.js';
import type { CampaignState } from './state.js';

type VerbOf<Move> = Move extends `${infer Verb} ${number}` ? Verb : never;
/** A Rule pairs the game status that allows a move with a function that plays it. For `road 2`, `index` is 1. */
type Rule = readonly [when: Status, play: (state: CampaignState, index: number) => Outcome<KnightsEvent>];

/** For each game status, this is the refusal that the player gets for a move that belongs to another status. */
const NOT_NOW: Readonly<Record<Status, Refusal>> = {
  camp: refuse('in-camp', 'The company is in camp. Pick a party, then type quest to set out.'),
  fortune: refuse('choosing-fortune', 'A knight is choosing a fortune. Take a card first: take 1'),
  road: refuse('choosing-road', 'The party is choosing its way. Pick a road first: road 1'),
  battle: refuse('in-battle', 'The party is in a battle. Type fight, or name a monster: attack 1'),
  quest: ON_QUEST,
  won: refuse('game-over', 'The campaign is won. Start a new one.'),
  lost: refuse('game-over', 'The campaign is lost. Start a new one.'),
};

const NO_REST = refuse('no-rest', 'The lord waits no longer. Pick a party, then type quest.');
const NO_PARTY = refuse('party-empty', 'Nobody is in the party. Add a knight first, with set active and an id.');
const NO_ESCAPE = refuse('no-escape', 'There is no fleeing from this battle. Type fight, or name a monster: attack 1');

const PLAIN: Readonly<Record<Exclude<KnightsMove, `${string}${number}`>, Rule>> = {
  rest: ['camp', (state) => (state.facingLord ? NO_REST : accept(endDay(state)))],
  quest: ['camp', (state) => (state.party.length > 0 ? accept(setOut(state)) : NO_PARTY)],
  fight: ['battle', (state) => accept(attack(state, state.target))],
  'flee all': ['battle', (state) => tryFleeing(state, state.party)],
  y: ['quest', (state) => accept(goOn(state))],
  n: ['quest', (state) => accept(turnBack(state))],
};

const NUMBERED: Readonly<Record<'set active' | VerbOf<KnightsMove>, Rule>> = {
  'set active': ['camp', enlist],
  remove: ['camp', withMember(dismiss)],
  take: [
    'fortune',
    (state, index) => (state.offer[index] ? accept(takeCard(state, index)) : noSuch('card', state.offer)),
  ],
  road: ['road', (state, index) => (state.roads[index] ? accept(takeRoad(state, index)) : noSuch('road', state.roads))],
  attack: ['battle', tryAttacking],
  flee: ['battle', withMember((state, knight) => tryFleeing(state, [knight]))],
};

export function playMove(state: CampaignState, move: KnightsMove): Outcome<KnightsEvent> {
  const [, verb, digits] = /^(.+?)(?: (0|[1-9]\d*))?$/.exec(move) ?? [];
  const [, rule] = Object.entries(digits ? NUMBERED : PLAIN).find(([each]) => each === verb) ?? [];
  if (!rule) return refuse('unknown-command', `${quote(String(move))} is not a move. Type help for the commands.`);
  const [when, play] = rule;
  return when === state.status ? play(state, Number(digits) - 1) : NOT_NOW[state.status];
}

export function legalMoves(state: CampaignState): KnightsMove[] {
  const { status, company, party, offer, roads, battle } = state;
  if (status === 'camp')
    return [...campMoves(party, company.survivors), ...(state.facingLord ? [] : ['rest' as const])];
  if (status === 'fortune') return offer.map((_, index): KnightsMove => `take ${index + 1}`);
  if (status === 'road') return roads.map((_, index): KnightsMove => `road ${index + 1}`);
  if (status === 'quest') return ['y', 'n'];
  if (status !== 'battle') return [];
  const attacks = battle.monsters.flatMap(({ standing }, index) => (standing ? [`attack ${index + 1}` as const] : []));
  const flights = party.map(({ id }) => `flee ${id}` as const);
  return mayFlee(state.road) ? [...attacks, 'fight', ...flights, 'flee all'] : [...attacks, 'fight'];
}

function tryAttacking(state: CampaignState, index: number): Outcome<KnightsEvent> {
  const { monsters } = state.battle;
  const monster = monsters[index];
  if (!monster) return noSuch('monster', monsters);
  if (monster.standing) return accept(attack(state, index));
  return refuse('monster-down', `${monster.name} has fallen. Choose another: attack ${state.target + 1}`);
}

function tryFleeing(state: CampaignState, knights: readonly Knight[]): Outcome<KnightsEvent> {
  return mayFlee(state.road) ? accept(flee(state, knights)) : NO_ESCAPE;
}

function enlist({ company }: CampaignState, index: number): Outcome<KnightsEvent> {
  const knight = company.knights[index];
  if (!knight) return noSuch('knight', company.knights);
  const { id, name } = knight;
  if (!knight.standing) return refuse('fallen', `${name} has fallen, and is out of this campaign. Pick another.`);
  if (company.setActive(knight)) return accept([{ type: 'joined', knight: id }]);
  if (company.activeKnights.includes(knight))
    return refuse('in-party', `${name} is already in the party. Pick another.`);
  return PARTY_FULL;
}

function dismiss({ company }: CampaignState, knight: Knight): Outcome<KnightsEvent> {
  company.removeActive(knight);
  return accept([{ type: 'left', knight: knight.id }]);
}

/** Wraps `play` so that the move is refused unless the move's number is the id of a knight in the party. */
function withMember(play: (state: CampaignState, knight: Knight) => Outcome<KnightsEvent>): Rule[1] {
  return (state, index) => {
    const { knights } = state.company;
    const knight = knights[index];
    if (!knight) return noSuch('knight', knights);
    if (state.party.includes(knight)) return play(state, knight);
    return refuse('not-in-party', `${knight.name} is not in the party. Name a knight who is.`);
  };
}

function noSuch(thing: 'card' | 'road' | 'monster' | 'knight', { length }: readonly unknown[]): Refusal {
  return refuse(`no-such-${thing}`, `There is no such ${thing}. Choose ${length > 1 ? `from 1 to ${length}` : '1'}.`);
}
