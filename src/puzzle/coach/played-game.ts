import { fingerprint } from '../../core/dice.js';
import type { EventOf, MoveOf, ViewOf } from '../../core/game.js';
import { parseEntry, parseSave, type Save, spellMove } from '../../core/save.js';
import { Session } from '../../core/session.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import type { Twist } from '../solver.js';

/** A move that still stands: it was made and not undone. */
export interface Turn<G extends Puzzle> extends Twist {
  readonly move: MoveOf<G>;
  /** Whether a hint had just named it. */
  readonly hinted: boolean;
  /** The index of the save's entry that last made it. */
  readonly entry: number;
}

/** A saved game, gone over once. It does not hold on to the game, since a long one's undo history is large. */
export interface PlayedGame<G extends Puzzle> {
  readonly saved: Save;
  readonly setup: G['setup'];
  /** The position at the end. */
  readonly view: ViewOf<G>;
  readonly turns: readonly Turn<G>[];
  /** The same hint in the same position counts once. */
  readonly hints: number;
  readonly undoneDeaths: number;
}

export function readPlayedGame<G extends Puzzle>(definition: PuzzleDefinition<G>, save: string): PlayedGame<G> {
  const saved = parseSave(save);
  const session = Session.begin(definition.kind, saved);
  const turns: Turn<G>[] = [];
  const hints = new Set<string>();
  let undoneDeaths = 0;
  for (const events of session.replayAll(saved)) {
    const { entries, moves } = session;
    const entry = entries.length - 1;
    const line = entries[entry] ?? '';
    if (parseEntry(line).type === 'hint')
      hints.add(fingerprint(`${line} ${definition.solver.keyOf(session.observe())}`));
    undoneDeaths += turns.splice(moves.length).filter((turn) => turn.death).length;
    const move = moves[turns.length];
    if (!move) continue;
    const hinted = entries[entry - 1] === `hint ${spellMove(move)}`;
    const { surprise, unsafe, death } = definition.solver.twistOf(events);
    turns.push({ move, entry, hinted, surprise, unsafe, death });
  }
  const { entries, game } = session;
  return {
    saved: { ...saved, entries },
    setup: game.setup,
    view: session.observe(),
    turns,
    hints: hints.size,
    undoneDeaths,
  };
}

/** A turn, with what the player saw just before and after it. */
export interface ObservedTurn<G extends Puzzle> {
  readonly turn: Turn<G>;
  readonly before: ViewOf<G>;
  readonly events: readonly EventOf<G>[];
  readonly after: ViewOf<G>;
}

/** One at a time, after the first `skipped`, since a long game's views are large. */
export function* observeTurns<G extends Puzzle>(
  definition: PuzzleDefinition<G>,
  { saved, turns }: PlayedGame<G>,
  skipped = 0,
): Generator<ObservedTurn<G>> {
  const { entries } = saved;
  const session = Session.begin(definition.kind, saved);
  let next = 0;
  let after: ViewOf<G> | undefined;
  for (const turn of turns.slice(skipped)) {
    for (const line of entries.slice(next, turn.entry)) session.replay(line);
    const before = after && next === turn.entry ? after : session.observe();
    const outcome = session.replay(entries[turn.entry] ?? '');
    next = turn.entry + 1;
    after = session.observe();
    yield { turn, before, events: outcome.ok ? outcome.events : [], after };
  }
}
