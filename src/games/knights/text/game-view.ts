import type { Paint } from '../../../core/text/paint.js';
import type { Forecast, Stop } from '../model/campaign-view.js';
import type { KnightsEvent } from '../model/events.js';
import type { KnightView } from '../model/knight.js';
import type { KnightsView } from '../model/rules.js';
import type { Odds } from '../odds/estimate.js';

/**
 * A report says what there is to show after one command. Later releases may add types, so a view should ignore any that
 * it does not know. `stops` is present while a campaign's battle waits for orders.
 */
export type Report =
  | { readonly type: 'opening' | 'help' | 'roster' | 'party' | 'roads' }
  | { readonly type: 'card'; readonly knight: KnightView }
  | { readonly type: 'played'; readonly events: readonly KnightsEvent[]; readonly stops?: readonly Stop[] }
  | { readonly type: 'odds'; readonly odds: Odds }
  | { readonly type: 'forecast'; readonly forecast: Forecast }
  | { readonly type: 'saved'; readonly file: string; readonly message: string }
  | { readonly type: 'refused'; readonly code: string; readonly message: string };

/** These options change how a `ConsoleView` looks. Without them it writes plain ASCII. */
export interface ConsoleOptions {
  /** If this is true, the view tells every attack, with its dice. */
  readonly rolls?: boolean;
  readonly paint?: Paint;
  /** If this is true, the view draws frames and bars with box characters. */
  readonly unicode?: boolean;
}

/** A Knights mod is the default export of a file for `--mod`. */
export interface KnightsMod {
  /** This class replaces `ConsoleView` in the terminal, and is given the same arguments. */
  readonly view?: new (
    write: (text: string) => void,
    options: ConsoleOptions,
  ) => GameView;
}

/** A view shows the game to the player, and takes no input. Implement it to give Knights another front end. */
export interface GameView {
  /** The controller calls this at the opening and after each command, with the game as it then stands. */
  show(report: Report, state: KnightsView): void;
}
