// This file runs a move in a game with a mod. It checks the result, and adds events that the mod did not report.

import { InputError } from '../../../core/errors.js';
import { accept, type Outcome } from '../../../core/game.js';
import { quote } from '../../../core/text/format.js';
import { checkInMod, ModError } from '../../../mod-support/checks.js';
import type { Board } from './board.js';
import type { Character } from './character.js';
import { type CavesEvent, EVENT_TYPES } from './events.js';
import { type CavesMove, directionOf } from './moves.js';
import { type Position, restore } from './position.js';
import type { Ruleset } from './ruleset.js';

/** Makes a move. If the move is refused or throws an error, the board is restored to the position `before`. */
export function moveModded(
  board: Board,
  rules: Ruleset,
  before: Position,
  member: Character,
  move: CavesMove,
): Outcome<CavesEvent> {
  let made = false;
  try {
    const outcome = member.move(directionOf(move));
    checkInMod(
      outcome?.ok ? Array.isArray(outcome.events) : typeof outcome?.message === 'string',
      member.move,
      'move must return what super.move returns, or { ok: true, events }, or refuse(code, message).',
    );
    if (!outcome.ok) return outcome;
    checkKinds(board, rules);
    const type = outcome.events.find((event) => !Object.hasOwn(EVENT_TYPES, event.type))?.type;
    if (type) throw new ModError(`there is no event ${quote(String(type))}. ${USE_ACTED}`, type);
    made = true;
    return accept([...outcome.events, ...impliedEvents(board, rules, before, member, outcome.events)]);
  } catch (error) {
    // An unknown kind of cave may have caused the error. If so, `checkKinds` throws a clearer message instead.
    checkKinds(board, rules);
    throw asModsFault(error);
  } finally {
    if (!made) restore(board, before);
  }
}

const USE_ACTED = "Tell your own as { type: 'acted', member, text }.";

/** Throws `ModError` if the mod has given a cave a kind or an item that does not exist. */
export function checkKinds({ caves }: Board, { terrain }: Ruleset): void {
  const cave = caves.find(({ kind, item }) => !terrain[kind] || (item !== undefined && !terrain[item]));
  if (!cave) return;
  const unknown = String(terrain[cave.kind] ? cave.item : cave.kind);
  throw new ModError(`a cave was made ${quote(unknown)}, and there is no such terrain.`, unknown);
}

/** Turns an `InputError` (which would blame the player) or a thrown string (with no stack) into a `ModError`. */
function asModsFault(error: unknown): Error {
  if (error instanceof InputError) return Object.assign(new ModError(error.message, undefined), { stack: error.stack });
  return error instanceof Error ? error : new ModError(`it threw ${quote(String(error))}.`, 'throw');
}

/** Lists events that a mod did not report: a lost member, use of chance, or a win. Hints and scores need them. */
function impliedEvents(
  board: Board,
  rules: Ruleset,
  before: Position,
  mover: Character,
  told: readonly CavesEvent[],
): CavesEvent[] {
  const { letter: member, location } = mover;
  const from = before.places[board.members.indexOf(mover)];
  const at = told.findLast((event) => event.type === 'stepped')?.to ?? from?.place ?? { row: 0, column: 0 };
  const has = (type: CavesEvent['type'], letter?: string): boolean =>
    told.some((event) => event.type === type && (!letter || event.member === letter));
  const events: CavesEvent[] = told.length > 0 ? [] : [{ type: 'acted', member, text: 'takes a turn' }];
  if (!has('teleported') && before.dice.some((word, index) => word !== board.dice.state[index]))
    events.push({ type: 'teleported', member, at, to: location?.place ?? at });
  const into = rules.terrain[board.caveAt(at.row, at.column)?.kind ?? '']?.name;
  for (const [index, { letter, location: now, vital }] of board.members.entries()) {
    if (before.places[index] && !now && !has('fell', letter))
      events.push({ type: 'fell', member: letter, at, fatal: vital, into });
    if (now?.kind === 'treasure' && board.status === 'won' && !has('won'))
      events.push({ type: 'won', member: letter, at: now.place });
  }
  return events;
}
