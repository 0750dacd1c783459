import type { Board } from './board.js';
import type { CavesEvent } from './events.js';
import type { Position } from './position.js';

/**
 * What a move did that a mod's code did not report: a member lost, a roll of the dice, a win. Hints and scores go by
 * events, and would otherwise take such a move for a harmless one.
 */
export function impliedEvents(board: Board, before: Position, told: readonly CavesEvent[]): CavesEvent[] {
  const step = told.findLast((event) => event.type === 'stepped');
  if (!step) return [];
  const { member, to: at } = step;
  const has = (type: CavesEvent['type'], letter?: string): boolean =>
    told.some((event) => event.type === type && (!letter || event.member === letter));
  const events: CavesEvent[] = [];
  if (!has('teleported') && before.dice.some((word, index) => word !== board.dice.state[index]))
    events.push({ type: 'teleported', member, at, to: board.member(member)?.location?.place ?? at });
  const into = board.caveAt(at.row, at.column)?.terrain.name;
  for (const [index, { letter, location, vital }] of board.members.entries()) {
    if (before.places[index] && !location && !has('fell', letter))
      events.push({ type: 'fell', member: letter, at, fatal: vital, into });
    if (location?.kind === 'treasure' && board.status === 'won' && !has('won'))
      events.push({ type: 'won', member: letter, at: location.place });
  }
  return events;
}
