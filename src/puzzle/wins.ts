// A win is stored as the save of its game at the winning move. It is never changed or tidied away, so that a teacher
// can replay it whatever the player does afterwards.
import { fingerprint } from '../core/dice.js';
import type { GameKind } from '../core/game.js';
import { tidyTitle } from '../core/origin.js';
import { makeSave, parseSave } from '../core/save.js';
import { Session } from '../core/session.js';
import type { Puzzle } from './definition.js';
import type { Origin } from './origin.js';
import { boardName } from './sets.js';

/** Scoring a win takes a search, so a save that was won over and over has only its shortest wins scored. */
const MOST_WINS_OF_ONE_SAVE = 10;

/** Turns the save of a won game into the win to store. A win in a set keeps only the board that was won. */
export function winOf(text: string): string {
  const save = { ...parseSave(text), id: undefined, wins: undefined };
  const { set, ...setup } = save.setup as Origin;
  const board = set?.boards[set.number - 1];
  if (!set || !board) return makeSave(save);
  const title = setup.title ?? tidyTitle(boardName(set.name, set.number));
  return makeSave({ ...save, setup: { ...setup, title, set: { boards: [board], number: 1 } } });
}

/** Finds the moments at which a save's game was won, even if it was undone later. Throws `InputError`. */
export function winsIn<G extends Puzzle>(kind: GameKind<G>, text: string): string[] {
  const save = parseSave(text);
  const session = Session.begin(kind, save);
  // Hints only add up, so the first time that a line of moves wins is also its best time.
  const wins = new Map<string, { moves: number; entries: number }>();
  for (const events of session.replayAll(save)) {
    if (!events.some(({ type }) => type === 'won')) continue;
    const line = fingerprint(session.moves.join());
    if (!wins.has(line)) wins.set(line, { moves: session.moves.length, entries: session.entries.length });
  }
  return [...wins.values()]
    .sort((a, b) => a.moves - b.moves)
    .slice(0, MOST_WINS_OF_ONE_SAVE)
    .map(({ entries }) => makeSave({ ...save, entries: session.entries.slice(0, entries) }));
}
