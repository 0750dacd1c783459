import {
  type Answer,
  type Argument,
  type Command,
  type CommandTable,
  NUMBER,
  type Reply,
  refused,
  SEED,
} from '../../../core/commands.js';
import type { Controller } from '../../../core/controller.js';
import type { KnightsEvent } from '../model/events.js';
import type { GameData } from '../model/game-data.js';
import type { Knight } from '../model/knight.js';
import { fold } from '../model/names.js';
import type { KnightsMove, KnightsRules, RulesName } from '../model/rules.js';
import type { Report } from './game-view.js';
import { noSuchKnight, partyMoves, takeMoves } from './shorthand.js';

type KnightsAnswer = Answer<KnightsEvent>;

/** The commands call these members of `GameController`. */
interface KnightsActions extends Controller<KnightsRules> {
  readonly data: GameData;
  report(report: Report): Reply;
  tellOdds(): Reply;
  saveRoster(file: string): Reply;
  startAnother(seed: string): Reply;
  startNext(seed: string): Reply;
}

type KnightsCommand = Command<KnightsActions, KnightsEvent>;
type KnightsCommands = CommandTable<KnightsActions, KnightsEvent>;

const MOST_COMPLETIONS = 60;
/** This pattern allows any punctuation mark or space between a command and its argument, as in "flee,bram". */
const AFTER_ANY_SIGN = /^(?!\w).?(.*)$/;

/** Describes an argument that names a knight. Autocomplete suggests the knights in the group that `among` names. */
function knight(among: 'all' | 'party' | 'others', pattern?: RegExp): Argument<KnightsActions> {
  const complete = ({ state: { view } }: KnightsActions, typed: string): string[] =>
    view.knights
      .filter(({ id }) => among === 'all' || view.party.includes(id) === (among === 'party'))
      .filter(({ name }) => fold(name).startsWith(fold(typed)))
      .slice(0, MOST_COMPLETIONS)
      .map(({ name }) => name);
  return { label: 'X', pattern, complete };
}

const CARD: Argument<KnightsActions> = {
  label: 'X',
  pattern: /^ (.+)$/,
  complete({ state: { view } }, typed) {
    const names = new Set(view.campaign?.offer.map(({ name }) => name));
    return [...names].filter((name) => fold(name).startsWith(fold(typed)));
  },
};

/** Makes a command's `run` function, which plays `word` and the argument as one move. The rules check the move. */
function plays(word: string): KnightsCommand['run'] {
  return (game, argument) => game.request([`${word} ${argument}`.trim() as KnightsMove]);
}

/** Makes a command's `run` function, which finds the knight that the player named and passes the knight to `act`. */
function withKnight(word: string, act: (game: KnightsActions, knight: Knight) => KnightsAnswer): KnightsCommand['run'] {
  return (game, name) => {
    if (!name) return refused('no-such-knight', `Say which knight, by id or name: ${word} 1`);
    const found = game.data.findKnight(name);
    return found ? act(game, found) : game.request(noSuchKnight(name, game.data));
  };
}

function playsOnKnight(word: 'set active' | 'remove' | 'flee'): KnightsCommand['run'] {
  return withKnight(word, (game, { id }) => game.request([`${word} ${id}`]));
}

/** Replaces the party with the named knights. If the party would not change, this function shows the party. */
function chooseParty(game: KnightsActions, names: string): KnightsAnswer {
  const moves = names ? partyMoves(names, game.data, game.state.view) : [];
  return Array.isArray(moves) && moves.length === 0 ? game.report({ type: 'party' }) : game.request(moves);
}

function shows(type: 'roster' | 'party' | 'roads' | 'help'): KnightsCommand['run'] {
  return (game) => game.report({ type });
}

const SHARED = {
  ls: { aliases: ['list all', 'list'], help: 'every knight (or list all)', run: shows('roster') },
  'list active': { help: 'the party', run: shows('party') },
  show: {
    takes: knight('all'),
    help: "a knight's card; X is an id, a name or part of one",
    run: withKnight('show', (game, found) => game.report({ type: 'card', knight: found.observe() })),
  },
  party: { takes: { label: '[X X X X]' }, help: 'pick the whole party, by ids or names', run: chooseParty },
  'set active': { takes: knight('others'), help: 'add a knight to the party', run: playsOnKnight('set active') },
  remove: {
    aliases: ['remove active'],
    takes: knight('party'),
    help: 'take a knight out of the party',
    run: playsOnKnight('remove'),
  },
  quest: { aliases: ['explore', 'adventure'], help: 'set out (or explore, adventure)', run: plays('quest') },
  y: { aliases: ['yes'], help: 'after a victory: go on', run: plays('y') },
  n: { aliases: ['no'], help: 'after a victory: return to camp', run: plays('n') },
  odds: { help: "the party's chance in its next battle", run: (game) => game.tellOdds() },
  new: {
    takes: SEED,
    help: 'another game, with the same knights and their XP',
    run: (game, seed) => game.startAnother(seed),
  },
  help: { aliases: ['?'], run: shows('help') },
  undo: {
    aliases: ['redo', 'restart'],
    hidden: true,
    run: () => refused('no-undo', 'In this game, what is done stays done.'),
  },
} satisfies KnightsCommands;

const CLASSIC: KnightsCommands = {
  ...SHARED,
  remove: { ...SHARED.remove, help: 'send a knight back to the pool, healed' },
  save: {
    takes: { label: '[FILE]', verbatim: true },
    help: 'write the roster as CSV, to saveData.csv if no FILE is given',
    run: (game, file) => game.saveRoster(file),
  },
};

const CAMPAIGN: KnightsCommands = {
  ...SHARED,
  n: { ...SHARED.n, help: 'after a victory: bring the haul home' },
  odds: { ...SHARED.odds, help: 'what each choice is likely to bring' },
  new: { ...SHARED.new, help: 'another campaign, against a lord of the same level' },
  next: {
    takes: SEED,
    help: 'after a win: a campaign against the next lord',
    run: (game, seed) => game.startNext(seed),
  },
  roads: { aliases: ['map'], help: "today's roads, battle by battle, and the lord", run: shows('roads') },
  rest: { help: 'let the day pass', run: plays('rest') },
  take: {
    takes: CARD,
    help: 'take a fortune, by name or by its number alone',
    run: (game, name) => game.request(takeMoves(name, game.state.view)),
  },
  road: { takes: NUMBER, help: 'choose a road; its number alone will do', run: plays('road') },
  attack: { takes: NUMBER, help: 'everyone attacks that monster; its number alone will do', run: plays('attack') },
  fight: { help: 'everyone attacks the same monster again', run: plays('fight') },
  flee: {
    takes: knight('party', AFTER_ANY_SIGN),
    help: 'a knight leaves with half the haul',
    run: playsOnKnight('flee'),
  },
  'flee all': { help: 'everyone leaves with half the haul', run: plays('flee all') },
  save: {
    takes: { label: '[FILE]', pattern: AFTER_ANY_SIGN },
    hidden: true,
    run: () => refused('cannot-save', 'A campaign saves itself, and never changes a roster file.'),
  },
};

export const KNIGHTS_COMMANDS: Readonly<Record<RulesName, KnightsCommands>> = { classic: CLASSIC, campaign: CAMPAIGN };
