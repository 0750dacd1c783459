// The typed commands of line mode, `--json` and the arena.

import { type Refusal, refuse } from '../core/game.js';
import { quote, tidyCommand } from '../core/text/format.js';
import { noPaint } from '../core/text/paint.js';
import { type Place, placesOf } from '../games/caves/rules/directions.js';
import type { CavesView } from '../games/caves/rules/game.js';
import { parseMoves as parseSteps } from '../games/caves/rules/moves.js';
import { describeView } from '../games/caves/text/wording.js';
import { parseWalk } from '../games/caves/walk.js';
import { TUNNEL_MOVES } from '../games/tunnel/rules/mine-tunnel.js';
import { type ExpeditionController, type Reply, refused, said } from './controller.js';
import { FLOOR_RULES } from './floor/terrain.js';
import { wayFor, wayToOil } from './floor/way.js';
import type { ExpeditionMove } from './model/events.js';
import type { ExpeditionView } from './model/view.js';
import { cavesOf, lineIn, ordersOf } from './rules/outlook.js';
import { Sheets } from './text/sheets.js';
import { chronicleOf, DETOUR, GUIDE, RULES } from './text/wording.js';

const WIDTH = 78;

const HELP = [
  ...RULES,
  '',
  'take 3 1 6 2    at muster: the knights, from the front',
  'AE, M SSE       on a floor: a member (A, M, F) and his steps (N, S, E, W)',
  'M to 4 7        walk to row 4, column 7, by the shortest harmless way',
  'go X, go 4 7    bring her to X, Y, Z, chest, spring, stair or a cave, digging if need be',
  'go oil          send whoever is nearest for a flask',
  `detour          ${DETOUR}`,
  'give 2 1, pass  card 2 to the first knight; or leave the cards',
  'teach 3 4       trait 3 to the fourth knight',
  'left, right, enter, leave    in a tunnel; several may share a line',
  'odds 2143       what the battles ahead should cost the file in that order',
  `follow 2143     end in that order. ${GUIDE}`,
  'fight           face the lord',
  'undo, redo      as far back as the last roll or discovery',
  'look, traits, chronicle      the floor in words; the traits in play; the story so far',
  'new [SEED], next             another descent; after a win, a harder one',
  'help, quit',
];

/** The signs that `go` takes by name. */
const GOALS: Readonly<Record<string, string>> = { x: 'X', y: 'Y', z: 'Z', chest: 'C', c: 'C', spring: '~', stair: '$' };

/** The moves that a tidied line asks for, or why there are none, if it is about moves at all. */
export function parseMoves(line: string, view: ExpeditionView): ExpeditionMove[] | Refusal | undefined {
  const [word = '', ...rest] = line.split(' ');
  if (word === 'take') {
    const ids = [...rest.join('')];
    if (ids.some((id) => !/\d/.test(id))) return [line as ExpeditionMove];
    if (new Set(ids).size < ids.length) return refuse('not-now', 'Name each knight once.');
    return ids.length > 0 ? ids.map((id) => `take ${id}` as ExpeditionMove) : undefined;
  }
  if (['detour', 'give', 'pass', 'teach', 'follow', 'fight'].includes(word)) return [line as ExpeditionMove];
  if ([word, ...rest].every((each) => TUNNEL_MOVES.some((move) => move === each)))
    return [word, ...rest] as ExpeditionMove[];
  if (word === 'go' && view.status !== 'floor') return refuse('not-now', whyNoWalk(view));
  const caves = cavesOf(view);
  if (word !== 'go') return parseSteps(line, FLOOR_RULES.team) ?? (caves && parseWalk(line, caves, FLOOR_RULES));
  if (caves && rest.join() === 'oil') return wayToOil(caves);
  const at = caves && placeOfGoal(rest, caves);
  if (!at || !caves)
    return refuse(
      'no-way',
      'Go to what is on this floor (X, Y, Z, chest, spring, stair, oil), or to a row and a column.',
    );
  return wayFor(caves, 'A', at);
}

function placeOfGoal(words: readonly string[], { terrain }: CavesView): Place | undefined {
  const goal = words.join(' ');
  if (Object.hasOwn(GOALS, goal)) return placesOf(terrain, GOALS[goal] ?? '')[0];
  const [row = -1, column = -1] = /^\d \d$/.test(goal) ? words.map((word) => Number(word) - 1) : [];
  return terrain[row]?.[column] ? { row, column } : undefined;
}

/** The answer to a line that only asks, or nothing for any other. */
export function answer(controller: ExpeditionController, command: string): Reply | undefined {
  const { view, book } = controller;
  const sheets = new Sheets(book, noPaint, false);
  const [word, order] = command.split(' ');
  const caves = cavesOf(view);
  if (command === 'help' || command === '?') return said(HELP.join('\n'));
  if (command === 'look') return said(caves ? describeView(caves, FLOOR_RULES) : "This is the lord's hall.");
  if (command === 'traits') return said(sheets.traits(view).join('\n'));
  if (command === 'chronicle') return said(chronicleOf(view).join('\n'));
  if (word !== 'odds') return undefined;
  if (order && !ordersOf(view).some((each) => each.order === order))
    return refused(
      'no-such-order',
      view.tunnel ? 'Name each knight once by his number, as in "odds 2143".' : 'The order changes only in a tunnel.',
    );
  const [file, forecasts] = [lineIn(view, order), controller.forecast(order)];
  const lines = caves
    ? [...sheets.lairs(view, file, forecasts, WIDTH), ...sheets.lordsOdds(forecasts, WIDTH)]
    : sheets.lord(view, file, forecasts, WIDTH);
  return said(lines.join('\n') || 'No lair is left on this floor.');
}

/** Carries out a tidied line if it asks something or makes moves. The arena allows no other. */
export function askOrMove(controller: ExpeditionController, command: string): Reply | undefined {
  const reply = answer(controller, command);
  if (reply) return reply;
  const moves = parseMoves(command, controller.view);
  return Array.isArray(moves) ? controller.play(moves) : moves && refused(moves.code, moves.message);
}

/** Carries out a line that a person has typed. There is no reply if its moves wait in the guard. */
export function request(controller: ExpeditionController, line: string): Reply | undefined {
  controller.guard.drop();
  const moves = parseMoves(tidyCommand(line), controller.view);
  return Array.isArray(moves) ? controller.request(moves) : execute(controller, line);
}

/** Carries out one line at once. */
export function execute(controller: ExpeditionController, line: string): Reply {
  const command = tidyCommand(line);
  if (command === 'undo' || command === 'u') return controller.undo();
  if (command === 'redo' || command === 'r') return controller.redo();
  if (/^new(?!\S)/.test(command)) return controller.startAnother(line.trim().slice(3).trim() || undefined);
  if (command === 'next') {
    const { nextLord } = controller;
    return nextLord
      ? controller.startAnother(undefined, nextLord)
      : refused(
          'no-next-lord',
          'A win over any lord but the last opens the way to the next. Type new to start afresh.',
        );
  }
  return (
    askOrMove(controller, command) ??
    refused('unknown-command', `${quote(line.trim())} is not a command. Type help to see them all.`)
  );
}

function whyNoWalk({ status, choice }: ExpeditionView): string {
  if (status === 'muster') return 'First muster the knights.';
  if (status === 'tunnel') return 'First get the miners past.';
  if (!choice) return 'The descent is over.';
  const first = { fortune: 'give a card, or pass', trait: 'teach a trait', lord: 'fight the lord' }[choice.type];
  return `First ${first}.`;
}
