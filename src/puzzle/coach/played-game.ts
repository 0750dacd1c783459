import { fingerprint } from '../../core/dice.js';
import type { EventOf, ViewOf } from '../../core/game.js';
import { parseEntry, parseSave, type Save, spellMove } from '../../core/save.js';
import { Session } from '../../core/session.js';
import type { Puzzle, PuzzleBasics, PuzzleView } from '../definition.js';
import type { SolverBasics, Twist } from '../solver.js';

/** A turn is a move that was made and has not been undone. */
export interface Turn extends Twist {
  readonly move: string;
  /** This is true if a hint suggested the move just before the player made it. */
  readonly hinted: boolean;
  /** The index of the save's entry that made this move. After an undo and a redo, it is the latest such entry. */
  readonly entry: number;
}

/** A summary of a save. It does not keep the game object, because a long game's undo history is large. */
export interface PlayedGame<G extends Puzzle> {
  readonly saved: Save;
  readonly setup: G['setup'];
  readonly view: ViewOf<G>;
  readonly turns: readonly Turn[];
  /** The number of hints used. The same hint in the same position counts once. */
  readonly hints: number;
  readonly undoneDeaths: number;
}

export function readPlayedGame<G extends Puzzle>(definition: PuzzleBasics<G>, save: string): PlayedGame<G> {
  const saved = parseSave(save);
  const session = Session.begin(definition.kind, saved);
  const turns: Turn[] = [];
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
  const { setup } = session.game;
  const view = session.observe();
  return { saved: { ...saved, entries: session.entries }, setup, view, turns, hints: hints.size, undoneDeaths };
}

export interface ObservedTurn<G extends Puzzle> {
  readonly turn: Turn;
  readonly before: ViewOf<G>;
  readonly events: readonly EventOf<G>[];
  readonly after: ViewOf<G>;
}

/** Replays a game and yields each turn after the first `skipped`, one at a time, to save memory in a long game. */
export function* observeTurns<G extends Puzzle>(
  definition: PuzzleBasics<G>,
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

/** Returns what the player expected a move to do. That differs from what it did only if it met a hidden teleport. */
export function foresee(
  solver: SolverBasics<Puzzle>,
  { turn, before, after }: ObservedTurn<Puzzle>,
): { view: PuzzleView; unsafe: boolean | undefined } {
  if (!turn.surprise) return { view: after, unsafe: turn.unsafe };
  const game = solver.imagine(before);
  const outcome = game.play(turn.move);
  return { view: game.observe(), unsafe: outcome.ok && solver.twistOf(outcome.events).unsafe };
}
