import type { Paint } from '../../../core/text/paint.js';
import type { Prospects, Stop } from '../model/campaign-view.js';
import type { KnightsEvent } from '../model/events.js';
import type { KnightView } from '../model/knight.js';
import type { KnightsView } from '../model/rules.js';
import type { Odds } from '../odds/estimate.js';

/**
 * A Report says what to show after one command. Later releases may add types, so a view should ignore unknown types.
 * `stops` lists the reasons why a campaign's battle has paused for the player.
 */
export type Report =
  | { readonly type: 'opening' | 'help' | 'roster' | 'party' | 'roads' }
  | { readonly type: 'card'; readonly knight: KnightView }
  | { readonly type: 'played'; readonly events: readonly KnightsEvent[]; readonly stops?: readonly Stop[] }
  | { readonly type: 'odds'; readonly odds: Odds }
  | { readonly type: 'forecast'; readonly forecast: Prospects }
  | { readonly type: 'saved'; readonly file: string; readonly message: string }
  | { readonly type: 'refused'; readonly code: string; readonly message: string };

/** These options change how a `ConsoleView` looks. Without them it writes plain ASCII. */
export interface ConsoleOptions {
  /** If this is true, the view describes every attack, with its dice rolls. */
  readonly rolls?: boolean;
  readonly paint?: Paint;
  /** If this is true, the view draws frames and bars with box characters. */
  readonly unicode?: boolean;
}

/** A KnightsMod changes how Knights looks. It is the default export of the file that is passed to `--mod`. */
export interface KnightsMod {
  /** The terminal uses this class instead of `ConsoleView`, and passes it the same constructor arguments. */
  readonly view?: new (
    write: (text: string) => void,
    options: ConsoleOptions,
  ) => GameView;
}

/** A GameView shows the game to the player, and reads no input. Implement it to display Knights in another way. */
export interface GameView {
  /** The controller calls this at the start and after each command. `state` is the game at that moment. */
  show(report: Report, state: KnightsView): void;
}
