import type { Paint } from '../../../core/text/paint.js';
import type { Forecast, Stop } from '../model/campaign-view.js';
import type { KnightsEvent } from '../model/events.js';
import type { KnightView } from '../model/knight.js';
import type { KnightsView } from '../model/rules.js';
import type { Odds } from '../odds/estimate.js';

/**
 * What there is to show after one command. Later releases may add kinds, so let a view pass over unknown ones. `stops`
 * is there while a campaign's battle waits for orders.
 */
export type Report =
  | { readonly type: 'opening' | 'help' | 'roster' | 'party' | 'roads' }
  | { readonly type: 'card'; readonly knight: KnightView }
  | { readonly type: 'played'; readonly events: readonly KnightsEvent[]; readonly stops?: readonly Stop[] }
  | { readonly type: 'odds'; readonly odds: Odds }
  | { readonly type: 'forecast'; readonly forecast: Forecast }
  | { readonly type: 'saved'; readonly file: string; readonly message: string }
  | { readonly type: 'refused'; readonly code: string; readonly message: string };

/** How a `ConsoleView` looks. With none of these it writes plain ASCII. */
export interface ConsoleOptions {
  /** Tell every attack, with its dice. */
  readonly rolls?: boolean;
  readonly paint?: Paint;
  /** Draw frames and bars with box characters. */
  readonly unicode?: boolean;
}

/** What a mod adds to Knights. It is the default export of a file for `--mod`. */
export interface KnightsMod {
  /** Takes the place of `ConsoleView` in the terminal, and is made with the same arguments. */
  readonly view?: new (
    write: (text: string) => void,
    options: ConsoleOptions,
  ) => GameView;
}

/** What the player is shown. It is output only: implement it to give Knights another front end. */
export interface GameView {
  /** Called once at the opening and once for each command, with the game as it now stands. */
  show(report: Report, state: KnightsView): void;
}
