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
  readonly hints: number;
  readonly undoneDeaths: number;
}

export function historyOf<G extends Puzzle>(definition: PuzzleDefinition<G>, save: string): History<G> {
  // Opening it checks every line, and tidies them.
  const { entries } = Session.open(definition.kind, save);
  const session = Session.begin(definition.kind, parseSave(save));
  const turns: Turn<G>[] = [];
  let [hints, undoneDeaths] = [0, 0];
  entries.forEach((line, entry) => {
    const outcome = session.replay(line);
    if (parseEntry(line).type === 'hint') hints++;
    undoneDeaths += turns.splice(session.moves.length).filter((turn) => turn.death).length;
    const move = session.moves[turns.length];
    if (!move || !outcome.ok) return;
    const { events } = outcome;
    turns.push({
      ...definition.analyst.twistOf(events),
      move,
      events,
      entry,
      hinted: entries[entry - 1] === `hint ${spellMove(move)}`,
    });
  });
  return { session, turns, hints, undoneDeaths };
}

/** A turn, with what the player saw just before and after it. */
export interface Scene<G extends Puzzle> {
  readonly turn: Turn<G>;
  readonly before: ViewOf<G>;
  readonly after: ViewOf<G>;
}

/** One at a time, since a long game's views are large. */
export function* scenesOf<G extends Puzzle>(
  definition: PuzzleDefinition<G>,
  { session: played, turns }: History<G>,
): Generator<Scene<G>> {
  const { entries } = played;
  const session = Session.begin(definition.kind, parseSave(played.save()));
  let next = 0;
  for (const turn of turns) {
    for (const line of entries.slice(next, turn.entry)) session.replay(line);
    const before = session.observe();
    session.replay(entries[turn.entry] ?? '');
    next = turn.entry + 1;
    yield { turn, before, after: session.observe() };
  }
}
