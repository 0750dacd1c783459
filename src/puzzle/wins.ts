// A win is stored as the save of its game at the winning move. That save is never changed or deleted, so that a teacher
// can replay it whatever the player does afterwards.
import { fingerprint } from '../core/dice.js';
import type { GameKind } from '../core/game.js';
import { tidyTitle } from '../core/origin.js';
import { makeSave, parseSave } from '../core/save.js';
import { Session } from '../core/session.js';
import type { Puzzle } from './definition.js';
import type { Origin } from './origin.js';
import { boardName } from './sets.js';

/** One save can hold many wins, by undoing and winning again. Scoring is slow, so only the shortest are scored. */
const MOST_WINS_OF_ONE_SAVE = 10;

/** Turns the save of a won game into the text to store. From a set of boards, it keeps only the one that was won. */
export function winOf(text: string): string {
  const save = { ...parseSave(text), id: undefined, wins: undefined };
  const { set, ...setup } = save.setup as Origin;
  const board = set?.boards[set.number - 1];
  if (!set || !board) return makeSave(save);
  const title = setup.title ?? tidyTitle(boardName(set.name, set.number));
  return makeSave({ ...save, setup: { ...setup, title, set: { boards: [board], number: 1 } } });
}

/** Returns a save for each moment at which the game was won, even if it was undone later. Throws `InputError`. */
export function winsIn<G extends Puzzle>(kind: GameKind<G>, text: string): string[] {
  const save = parseSave(text);
  const session = Session.begin(kind, save);
  // The hint count never goes down, so if the same moves win twice, the first win scores best and is the one kept.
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
