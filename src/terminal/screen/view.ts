import type { MoveOf } from '../../core/game.js';
import type { Puzzle } from '../../puzzle/definition.js';
import type { PuzzleState } from '../../puzzle/play/state.js';
import type { Keys } from './layout.js';
import type { Size } from './terminal.js';

/** What a puzzle brings to the full screen. */
export interface ScreenView<G extends Puzzle> {
  readonly rules: readonly string[];
  /** Its own keys, with what they do. */
  readonly keys: Keys;
  /** Fills the room between the title and the message, and shows the `shared` keys beside its own. */
  draw(state: PuzzleState<G>, room: Size, shared: Keys): string[];
  /** The move that a key asks of the chosen member, if any. */
  moveOf(key: string, chosen: string): MoveOf<G> | undefined;
}
