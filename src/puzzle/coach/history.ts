import type { EventOf, MoveOf, ViewOf } from '../../core/game.js';
import { parseEntry, parseSave, spellMove } from '../../core/save.js';
import { Session } from '../../core/session.js';
import type { Twist } from '../analyst.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';

/** A move that still stands: it was made and not undone. */
export interface Turn<G extends Puzzle> extends Twist {
  readonly move: MoveOf<G>;
  readonly events: readonly EventOf<G>[];
  /** Whether a hint had just named it. */
  readonly hinted: boolean;
  /** The index of the save's entry that last made it. */
  readonly entry: number;
}

/** A saved game, gone over once. */
export interface History<G extends Puzzle> {
  /** A copy of the game as it stands. */
  readonly session: Session<G>;
  readonly turns: readonly Turn<G>[];
  /** The same hint in the same position counts once. */
  readonly hints: number;
  readonly undoneDeaths: number;
}

export function historyOf<G extends Puzzle>(definition: PuzzleDefinition<G>, save: string): History<G> {
  const saved = parseSave(save);
  const session = Session.begin(definition.kind, saved);
  const turns: Turn<G>[] = [];
  const hints = new Set<string>();
  let undoneDeaths = 0;
  for (const events of session.replayAll(saved.entries)) {
    const { entries, moves } = session;
    const entry = entries.length - 1;
    const line = entries[entry] ?? '';
    if (parseEntry(line).type === 'hint') hints.add(`${line} ${definition.analyst.keyOf(session.observe())}`);
    undoneDeaths += turns.splice(moves.length).filter((turn) => turn.death).length;
    const move = moves[turns.length];
    if (!move) continue;
    const hinted = entries[entry - 1] === `hint ${spellMove(move)}`;
    turns.push({ ...definition.analyst.twistOf(events), move, events, entry, hinted });
  }
  return { session, turns, hints: hints.size, undoneDeaths };
}

/** A turn, with what the player saw just before and after it. */
export interface ObservedTurn<G extends Puzzle> {
  readonly turn: Turn<G>;
  readonly before: ViewOf<G>;
  readonly after: ViewOf<G>;
}

/** One at a time, after the first `skipped`, since a long game's views are large. */
export function* observeTurns<G extends Puzzle>(
  definition: PuzzleDefinition<G>,
  { session: played, turns }: History<G>,
  skipped = 0,
): Generator<ObservedTurn<G>> {
  const { entries } = played;
  const session = Session.begin(definition.kind, parseSave(played.save()));
  let next = 0;
  let after: ViewOf<G> | undefined;
  for (const turn of turns.slice(skipped)) {
    for (const line of entries.slice(next, turn.entry)) session.replay(line);
    const before = after && next === turn.entry ? after : session.observe();
    session.replay(entries[turn.entry] ?? '');
    next = turn.entry + 1;
    after = session.observe();
    yield { turn, before, after };
  }
}
