import { InputError } from '../../../core/errors.js';
import { accept, type Outcome, type Refusal, refuse, type SaveFormat } from '../../../core/game.js';
import { type Origin, tidyTitle } from '../../../core/origin.js';
import { quote } from '../../../core/text/format.js';
import { PARTY_SIZE } from '../model/attributes.js';
import type { KnightsEvent } from '../model/events.js';
import type { GameData } from '../model/game-data.js';
import {
  KNIGHTS_FORMAT,
  type KnightsMove,
  type KnightsRules,
  type KnightsView,
  ON_QUEST,
  PARTY_FULL,
} from '../model/rules.js';
import { Company } from './company.js';
import { DEFAULT_LORD, MAX_LORD } from './constants.js';
import { attack, endDay, flee, goOn, setOut, takeCard, takeRoad, turnBack } from './quest.js';
import { type CampaignSnapshot, parseSnapshot, type Status } from './snapshot.js';
import { CampaignState } from './state.js';
import type { Veteran } from './veteran.js';

type Result = Outcome<KnightsEvent>;

const MOVE = /^(?:(rest|quest|fight|flee all|y|n)|(set active|remove|take|road|attack|flee) (0|[1-9]\d*))$/;

/** The moment at which each command is heard. */
const HEARD_IN: Readonly<Record<string, Status>> = {
  'set active': 'camp',
  remove: 'camp',
  rest: 'camp',
  quest: 'camp',
  take: 'fortune',
  road: 'road',
  attack: 'battle',
  fight: 'battle',
  flee: 'battle',
  'flee all': 'battle',
  y: 'quest',
  n: 'quest',
};

/** The answer to a command that belongs to another moment. */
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

/** The campaign's rules: a company has ten days to grow strong enough for the lord. */
export class Campaign implements KnightsRules {
  readonly kind: SaveFormat = KNIGHTS_FORMAT;
  /** The company: the campaign's own knights, whose XP is what they have won in it. */
  readonly data: GameData;
  readonly setup: CampaignSnapshot;
  readonly #state: CampaignState;

  /** Leaves `data` as it is. `lord` is the lord's level, and `resume` is for reopening a save. Throws `InputError`. */
  constructor(data: GameData, options: Origin & { readonly lord?: number } = {}, resume?: CampaignSnapshot) {
    const { seed, title, lord = DEFAULT_LORD } = options;
    if (!Number.isInteger(lord) || lord < 1 || lord > MAX_LORD) {
      throw new InputError(`The lord's level must be a whole number from 1 to ${MAX_LORD}.`);
    }
    const origin = { seed, title: title && tidyTitle(title) };
    this.#state = new CampaignState(data.records, origin, lord, resume);
    this.data = this.#state.company;
    this.setup = this.snapshot();
  }

  /** Throws `InputError` if the stored setup is damaged. */
  static open(setup: unknown): Campaign {
    const snapshot = parseSnapshot(setup);
    return new Campaign(new Company(snapshot), snapshot, snapshot);
  }

  play(move: KnightsMove): Result {
    const [, word, phrase, digits] = MOVE.exec(move) ?? [];
    const verb = word ?? phrase;
    if (!verb) return refuse('unknown-command', `${quote(String(move))} is not a move. Type help for the commands.`);
    const { status } = this.#state;
    if (HEARD_IN[verb] !== status) return NOT_NOW[status];
    return word ? this.#obey(word) : this.#choose(verb, Number(digits));
  }

  legalMoves(): KnightsMove[] {
    const { status, company, offer, roads, battle, mayFlee } = this.#state;
    if (status === 'camp') return this.#campMoves();
    if (status === 'fortune') return offer.map((_, index): KnightsMove => `take ${index + 1}`);
    if (status === 'road') return roads.map((_, index): KnightsMove => `road ${index + 1}`);
    if (status === 'quest') return ['y', 'n'];
    if (status !== 'battle') return [];
    const moves = battle.monsters.flatMap(({ standing }, index): KnightsMove[] =>
      standing ? [`attack ${index + 1}`] : [],
    );
    moves.push('fight');
    if (mayFlee) moves.push(...company.party.map(({ id }): KnightsMove => `flee ${id}`), 'flee all');
    return moves;
  }

  observe(): KnightsView {
    return this.#state.observe();
  }

  snapshot(): CampaignSnapshot {
    return this.#state.snapshot();
  }

  #campMoves(): KnightsMove[] {
    const { party, survivors } = this.#state.company;
    const candidates = party.length < PARTY_SIZE ? survivors.filter((knight) => !party.includes(knight)) : [];
    return [
      ...candidates.map(({ id }): KnightsMove => `set active ${id}`),
      ...party.map(({ id }): KnightsMove => `remove ${id}`),
      ...(party.length > 0 ? (['quest'] as const) : []),
      ...(this.#state.facingLord ? [] : (['rest'] as const)),
    ];
  }

  /** The commands that take no number. */
  #obey(verb: string): Result {
    const state = this.#state;
    const { party } = state.company;
    if (verb === 'rest') return state.facingLord ? NO_REST : accept(endDay(state));
    if (verb === 'quest') return party.length > 0 ? accept(setOut(state)) : NO_PARTY;
    if (verb === 'fight') return accept(attack(state, state.battle.target));
    if (verb === 'flee all') return state.mayFlee ? accept(flee(state, party)) : NO_ESCAPE;
    return accept(verb === 'y' ? goOn(state) : turnBack(state));
  }

  /** The commands that name a card, a road, a monster or a knight. */
  #choose(verb: string, number: number): Result {
    const state = this.#state;
    const { company, offer, roads, battle } = state;
    const index = number - 1;
    if (verb === 'take') return offer[index] ? accept(takeCard(state, index)) : noSuch('card', offer.length);
    if (verb === 'road') return roads[index] ? accept(takeRoad(state, index)) : noSuch('road', roads.length);
    if (verb === 'attack') {
      const monster = battle.monsters[index];
      if (!monster) return noSuch('monster', battle.monsters.length);
      if (monster.standing) return accept(attack(state, index));
      return refuse('monster-down', `${monster.name} has fallen. Choose another: attack ${battle.target + 1}`);
    }
    const knight = company.knights[index];
    if (!knight) return noSuch('knight', company.knights.length);
    if (verb === 'set active') return this.#enlist(knight);
    if (!company.party.includes(knight)) {
      return refuse('not-in-party', `${knight.name} is not in the party. Name a knight who is.`);
    }
    if (verb === 'flee') return state.mayFlee ? accept(flee(state, [knight])) : NO_ESCAPE;
    company.removeActive(knight);
    return accept([{ type: 'left', knight: knight.id }]);
  }

  #enlist(knight: Veteran): Result {
    const { company } = this.#state;
    const { id, name } = knight;
    if (!knight.standing) return refuse('fallen', `${name} has fallen, and is out of this campaign. Pick another.`);
    if (company.setActive(knight)) return accept([{ type: 'joined', knight: id }]);
    if (company.party.includes(knight)) return refuse('in-party', `${name} is already in the party. Pick another.`);
    return PARTY_FULL;
  }
}

function noSuch(thing: 'card' | 'road' | 'monster' | 'knight', count: number): Refusal {
  return refuse(`no-such-${thing}`, `There is no such ${thing}. Choose ${count > 1 ? `from 1 to ${count}` : '1'}.`);
}
