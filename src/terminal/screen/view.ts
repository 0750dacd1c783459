import type { MoveOf, Refusal, ViewOf } from '../../core/game.js';
import type { Puzzle } from '../../puzzle/definition.js';
import type { PuzzleState } from '../../puzzle/play/state.js';
import type { Keys } from './layout.js';
import type { Point } from './mouse.js';
import type { Size } from './terminal.js';

/** What a puzzle brings to the full screen. */
export interface ScreenView<G extends Puzzle> {
  rules(view: ViewOf<G>): readonly string[];
  /** Its own keys, with what they do. */
  readonly keys: Keys;
  /** Fills the room between the title and the message, and shows the `shared` keys beside its own. */
  draw(state: PuzzleState<G>, room: Size, shared: Keys): string[];
  /** Draws a position alone, with the start of a line of play on it if it can. */
  drawLine(view: ViewOf<G>, plan: readonly MoveOf<G>[], room: Size): string[];
  /** What a click asks for. Its place is counted from the corner of what `draw` gave. */
  click?(point: Point, state: PuzzleState<G>): { choose: string } | MoveOf<G>[] | Refusal | undefined;
  /** The move that a key asks of the chosen member, if any. */
  moveOf(key: string, chosen: string): MoveOf<G> | undefined;
}
