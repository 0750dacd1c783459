import type { MoveOf, ViewOf } from '../../core/game.js';
import type { Puzzle } from '../../puzzle/definition.js';
import type { Keys } from './layout.js';
import type { Size } from './terminal.js';

/** What a puzzle brings to the full screen. */
export interface ScreenView<G extends Puzzle> {
  readonly rules: readonly string[];
  /** Its own keys, with what they do. */
  readonly keys: Keys;
  /** Fills the room between the title and the message, and shows the `shared` keys beside its own. */
  draw(view: ViewOf<G>, room: Size, shared: Keys): string[];
  /** The move that a key asks for, if any. `held` is true for a key that is repeating. */
  moveOf(key: string, view: ViewOf<G>, held: boolean): MoveOf<G> | undefined;
  /** Makes ready for a hinted move. */
  follow?(hint: MoveOf<G>): void;
}
