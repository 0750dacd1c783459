// A mod's code is not type-checked, and may not report all that it does. This stands between it and the game.

import { InputError } from '../../../core/errors.js';
import { accept, type Outcome } from '../../../core/game.js';
import { quote } from '../../../core/text/format.js';
import { checkInMod, ModError } from '../../../mod-support/checks.js';
import type { Board } from './board.js';
import type { Character } from './character.js';
import type { Direction } from './directions.js';
import { type CavesEvent, EVENT_TYPES } from './events.js';
import { type Position, restore } from './position.js';

/** Makes the move from the position `before`. One that is refused or throws leaves the board as it was. */
export function moveModded(
  board: Board,
  before: Position,
  member: Character,
  direction: Direction,
): Outcome<CavesEvent> {
  let made = false;
  try {
    const outcome = member.move(direction);
    checkInMod(
      outcome?.ok ? Array.isArray(outcome.events) : typeof outcome?.message === 'string',
      member.move,
      'move must return what super.move returns, or { ok: true, events }, or refuse(code, message).',
    );
    if (!outcome.ok) return outcome;
    checkResult(board, outcome.events);
    made = true;
    return accept([...outcome.events, ...impliedEvents(board, before, member, outcome.events)]);
  } catch (error) {
    throw asModsFault(error);
  } finally {
    if (!made) restore(board, before);
  }
}

/** What can't be drawn or told must not get into a save. */
function checkResult({ caves }: Board, events: readonly CavesEvent[]): void {
  for (const cave of caves) void (cave.terrain && cave.itemTerrain);
  const type = events.find((event) => !Object.hasOwn(EVENT_TYPES, event.type))?.type;
  if (type)
    throw new ModError(
      `there is no event ${quote(String(type))}. Tell your own as { type: 'acted', member, text }.`,
      type,
    );
}

/** A bad argument would pass for the player's bad input, and a thrown string has no stack. */
function asModsFault(error: unknown): Error {
  if (error instanceof InputError) return Object.assign(new ModError(error.message, undefined), { stack: error.stack });
  return error instanceof Error ? error : new ModError(`it threw ${quote(String(error))}.`, 'throw');
}

/** A member lost, a roll of the dice, a win. Hints and scores go by events, and would take such a move for a harmless one. */
function impliedEvents(board: Board, before: Position, mover: Character, told: readonly CavesEvent[]): CavesEvent[] {
  const { letter: member, location } = mover;
  const from = before.places[board.members.indexOf(mover)];
  const at = told.findLast((event) => event.type === 'stepped')?.to ?? from?.place ?? { row: 0, column: 0 };
  const has = (type: CavesEvent['type'], letter?: string): boolean =>
    told.some((event) => event.type === type && (!letter || event.member === letter));
  const events: CavesEvent[] = told.length > 0 ? [] : [{ type: 'acted', member, text: 'takes a turn' }];
  if (!has('teleported') && before.dice.some((word, index) => word !== board.dice.state[index]))
    events.push({ type: 'teleported', member, at, to: location?.place ?? at });
  const into = board.caveAt(at.row, at.column)?.terrain.name;
  for (const [index, { letter, location: now, vital }] of board.members.entries()) {
    if (before.places[index] && !now && !has('fell', letter))
      events.push({ type: 'fell', member: letter, at, fatal: vital, into });
    if (now?.kind === 'treasure' && board.status === 'won' && !has('won'))
      events.push({ type: 'won', member: letter, at: now.place });
  }
  return events;
}
