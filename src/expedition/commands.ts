import { type Command, type CommandTable, helpOf, type Reply, refused, SEED, said } from '../core/commands.js';
import type { Controller } from '../core/controller.js';
import { type Refusal, refuse } from '../core/game.js';
import { count } from '../core/text/format.js';
import { noPaint } from '../core/text/paint.js';
import { placesOf } from '../games/caves/rules/directions.js';
import { type CavesMove, parseMoves } from '../games/caves/rules/moves.js';
import { describeView } from '../games/caves/text/wording.js';
import { parseWalk } from '../games/caves/walk.js';
import { TUNNEL_MOVES } from '../games/tunnel/rules/mine-tunnel.js';
import { FLOOR_RULES } from './floor/terrain.js';
import { wayFor, wayToOil } from './floor/way.js';
import type { ExpeditionEvent, ExpeditionMove } from './model/events.js';
import type { ExpeditionView } from './model/view.js';
import type { Account } from './review/account.js';
import { describeAccount } from './review/text.js';
import type { Expedition } from './rules/expedition.js';
import type { Forecasts } from './rules/forecasts.js';
import type { GoodOrder } from './rules/orders.js';
import { cavesOf, lineIn, ordersOf } from './rules/outlook.js';
import type { Prospect } from './rules/prospect.js';
import type { Trip } from './rules/trips.js';
import { DETOUR, rulesOf } from './text/rules.js';
import type { Sheets } from './text/sheets.js';
import { chronicleOf } from './text/summary.js';
import { describeTrip, describeWorth } from './text/wording.js';
import { goalOf, sameOrder } from './tunnel/passing.js';

/** The commands call these members of `ExpeditionController`. */
export interface ExpeditionActions extends Controller<Expedition> {
  readonly book: Expedition['book'];
  readonly nextLord: number | undefined;
  readonly trips: readonly Trip[];
  readonly goodOrders: readonly GoodOrder[];
  readonly account: Account;
  readonly prospect: Prospect | undefined;
  readonly hint: readonly ExpeditionMove[] | undefined;
  aimAt(order?: string): void;
  forecast(order?: string): Forecasts;
  startAnother(seed?: string, lord?: number): Reply;
}

const WIDTH = 78;
const NO_NEXT_LORD = 'A win opens the next rung, unless it is a daily or on the last rung. Type new to start afresh.';
const NO_SUCH_GOAL = 'Go to what is on this floor (X, Y, Z, chest, spring, stair, oil), or to a row and a column.';

const HELP_ON_RUNS = [
  'AE, M SSE      on a floor: a member (A, M, F) and the steps (N, S, E, W)',
  'M to 4 7       walk to row 4, column 7, by the shortest harmless way',
  'left, right, enter, leave    in a tunnel; several may share a line',
];

/** This maps each name that the `go` command accepts to the map character of the cave to walk to. */
const GOALS: Readonly<Record<string, string>> = { x: 'X', y: 'Y', z: 'Z', chest: 'C', c: 'C', spring: '~', stair: '$' };

/** Makes a command that plays `word` and the typed argument as one move. The game's rules check the argument. */
function move(word: string, label: string, help: string, key?: string): Command<ExpeditionActions, ExpeditionEvent> {
  return {
    takes: { label },
    help,
    key,
    run: (game, rest) => game.request([`${word} ${rest}`.trim() as ExpeditionMove]),
  };
}

export const EXPEDITION_COMMANDS: CommandTable<ExpeditionActions, ExpeditionEvent> = {
  take: {
    takes: { label: '3 1 6 2', pattern: /^ (.+)$/ },
    help: 'at muster: the knights, from the front',
    run: (game, ids) => game.request(musterMoves(ids)),
  },
  go: {
    takes: { label: 'GOAL' },
    help: 'dig and walk to X, Y, Z, chest, spring, stair, oil, or 4 7',
    run: (game, goal) => game.request(wayTo(goal, game.state.view)),
  },
  trips: { help: 'what each trip would cost', run: (game) => said(describeTrips(game)) },
  hint: { key: 'h', help: "the next move of the floor's trick, or to the order you chose", run: giveHint },
  detour: move('detour', '', DETOUR, 'd'),
  give: move('give', '2 1', 'card 2 to the first knight'),
  pass: move('pass', '', 'take no card or trait', 'p'),
  teach: move('teach', '3 4', 'trait 3 to the fourth knight'),
  odds: { takes: { label: '[2143]' }, help: 'what the battles ahead should cost in that order', run: describeOutlook },
  keep: {
    key: 'k',
    help: 'leave a tunnel in the same order',
    run: (game) => game.request([`follow ${sameOrder(game.state.view.file.length)}`]),
  },
  order: { takes: { label: '[2143]' }, help: 'list the good orders, or choose one to walk to', run: chooseOrder },
  follow: move('follow', '2143', 'pay the miner to lead the way to that order'),
  fight: move('fight', '', 'face the lord', 'f'),
  undo: { aliases: ['u'], key: 'u', help: 'as far back as the last roll or discovery', run: (game) => game.undo() },
  redo: { aliases: ['r'], key: 'r', help: 'make those moves again', run: (game) => game.redo() },
  look: { key: 'l', help: 'the floor in words', run: (game) => said(describeFloor(game.state.view)) },
  traits: {
    help: 'the traits in play',
    run: async (game) => said((await sheetsOf(game)).traits(game.state.view).join('\n')),
  },
  chronicle: { help: 'the story so far', run: (game) => said(chronicleOf(game.state.view).join('\n')) },
  review: {
    help: 'the score, the damage and the costliest choices',
    run: (game) => said(describeAccount(game.account).join('\n')),
  },
  new: { takes: SEED, key: 'n', help: 'another descent', run: (game, seed) => game.startAnother(seed || undefined) },
  next: {
    help: 'after a win, the next rung',
    run: (game) =>
      game.nextLord ? game.startAnother(undefined, game.nextLord) : refused('no-next-lord', NO_NEXT_LORD),
  },
  help: {
    aliases: ['?'],
    key: '?',
    run: (game) => said([...rulesOf(game.state.view), '', ...HELP_ON_RUNS, ...helpOf(game.commands)].join('\n')),
  },
};

/** Parses input that is not a command: tunnel moves ("left enter"), or a team member's steps on a floor ("M SSE"). */
export function parseRun(line: string, view: ExpeditionView): ExpeditionMove[] | Refusal | undefined {
  const tunnelMoves = line.split(' ').map((word) => TUNNEL_MOVES.find((each) => each === word));
  if (tunnelMoves.every((each) => each !== undefined)) return tunnelMoves;
  const caves = cavesOf(view);
  return parseMoves(line, FLOOR_RULES.team) ?? (caves && parseWalk(line, caves, FLOOR_RULES));
}

function musterMoves(text: string): ExpeditionMove[] | Refusal {
  const ids = /^[\d ]+$/.test(text) ? [...text.replaceAll(' ', '')] : [text];
  if (new Set(ids).size < ids.length) return refuse('not-now', 'Name each knight once.');
  return ids.map((id) => `take ${id}` as ExpeditionMove);
}

/** Finds the Adventurer's steps to a goal. If the goal is `oil`, the nearest team member walks to an oil flask. */
export function wayTo(goal: string, view: ExpeditionView): CavesMove[] | Refusal {
  const caves = view.status === 'floor' && cavesOf(view);
  if (!caves) return refuse('not-now', whyNoWalk(view));
  if (goal === 'oil') return wayToOil(caves);
  const [row = -1, column = -1] = /^\d \d$/.test(goal) ? goal.split(' ').map((word) => Number(word) - 1) : [];
  const numbered = caves.terrain[row]?.[column] ? { row, column } : undefined;
  const place = Object.hasOwn(GOALS, goal) ? placesOf(caves.terrain, GOALS[goal] ?? '')[0] : numbered;
  return place ? wayFor(caves, 'A', place) : refuse('no-way', NO_SUCH_GOAL);
}

function whyNoWalk({ status, choice }: ExpeditionView): string {
  if (status === 'muster') return 'First muster the knights.';
  if (status === 'tunnel') return 'First get the miners past.';
  if (!choice) return 'The descent is over.';
  const first = { fortune: 'give a card, or pass', trait: 'teach a trait, or pass', lord: 'fight the lord' }[
    choice.type
  ];
  return `First ${first}.`;
}

export function describeFloor(view: ExpeditionView): string {
  const caves = cavesOf(view);
  return caves ? describeView(caves, FLOOR_RULES) : "This is the lord's hall.";
}

/** Only typed commands draw sheets of text. The import is dynamic, so that a web page never loads their code. */
async function sheetsOf({ book }: ExpeditionActions): Promise<Sheets> {
  const { Sheets } = await import('./text/sheets.js');
  return new Sheets(book, noPaint, false);
}

async function describeOutlook(game: ExpeditionActions, argument: string): Promise<Reply> {
  const { view } = game.state;
  const order = argument.split(' ')[0] || undefined;
  if (order && !ordersOf(view).some((each) => each.order === order)) return noSuchOrder(view, 'odds');
  const [sheets, knights, forecasts] = [await sheetsOf(game), lineIn(view, order), game.forecast(order)];
  const lines = view.board
    ? [...sheets.lairs(view, knights, forecasts, WIDTH), ...sheets.prospect(view, game.prospect, WIDTH)]
    : sheets.hall(view, knights, forecasts, WIDTH);
  return said(lines.join('\n') || 'No lair is left on this floor.');
}

function noSuchOrder({ tunnel }: ExpeditionView, command: string): Reply {
  const how = `Name each knight once by his number, as in "${command} 2143".`;
  return refused('no-such-order', tunnel ? how : 'The order changes only in a tunnel.');
}

function describeTrips({ trips, state: { view } }: ExpeditionActions): string {
  if (view.status !== 'floor') return whyNoWalk(view);
  return trips.map((trip) => `go ${trip.goal}: ${describeTrip(trip)}`).join('\n') || 'No trip can be made from here.';
}

function chooseOrder(game: ExpeditionActions, order: string): Reply {
  const { view } = game.state;
  const way = ordersOf(view).find((each) => each.order === order);
  if (!view.tunnel || (order && !way)) return noSuchOrder(view, 'order');
  const describe = (each: GoodOrder): string =>
    `${each.order}: ${describeWorth(each)}. ${count(each.moves, 'move')} for ${each.oil} oil, or follow for ${each.followOil}.`;
  if (!way) return said(game.goodOrders.map(describe).join('\n'));
  game.aimAt(order);
  return said(
    `Make the queue ${goalOf(view.tunnel, order)}. That takes ${count(way.moves, 'move')} at best, for ${way.oil} oil.`,
  );
}

function giveHint({ hint, state: { view } }: ExpeditionActions): Reply {
  const [move] = hint ?? [];
  const goal = view.tunnel ? 'That order' : `The ${view.trick?.prize}`;
  if (hint && move) return said(`Try ${move}. ${goal} is ${count(hint.length, 'move')} away.`);
  if (view.tunnel) return refused('no-hint', 'First choose an order to walk to.');
  const isFar = view.status === 'floor' && view.trick;
  return refused('no-hint', isFar ? `${goal} has no short way from here.` : 'There is no trick to solve here.');
}
