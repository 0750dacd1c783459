import { type Context, createContext, type JSX } from 'preact';
import type { GameName } from '../../catalog.js';
import type { Game, GameDefinition } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import type { Query } from './query.js';

/** Each game gives the app one of these, so that the app can open the game from a link or from storage and show it. */
export interface WebGame<G extends Game = Game> {
  readonly definition: GameDefinition<G>;
  /** The names of the URL parameters that describe a new game, such as `seed`. */
  readonly parameters: readonly string[];
  /** Returns true if an address with no game options may continue the stored game that has `link`. Default: true. */
  resumes?(query: Query, link: string): boolean;
  /** Says whether a reload should open what the address asks for, instead of the stored game whose link is `link`. */
  isOutdated?(link: string): boolean;
  /** Brings a game up to date as it is opened. */
  refresh?(session: Session<G>): Promise<Session<G>>;
  /** Fetches any further code that the first screen of this game needs. */
  prepare?(game: G): Promise<unknown> | undefined;
  /** Stores the wins or the XP in a save that is about to be deleted. Resolves to false if that failed. */
  keepEarnings?(save: string): Promise<boolean>;
  /** Starts the game that a link describes. Throws `InputError`. */
  fromLink(query: Query): G | Promise<G>;
  /** Returns the link that starts this same game. If no link can describe the game, returns one without parameters. */
  linkOf(game: G): string;
  /** The game's other screens: `levels` is shown at `#/caves/levels`. Each throws `InputError` for a bad link. */
  readonly pages?: Readonly<Record<string, (query: Query) => JSX.Element | Promise<JSX.Element>>>;
  /** The game's main component. It connects the session to a controller. Its children see no hidden game data. */
  Page(props: { session: Session<G> }): JSX.Element;
}

/** Each function loads one game's code. Shared screens get these from a context, to avoid circular imports. */
export type GameLoaders = Readonly<Record<GameName, () => Promise<WebGame>>>;

export const Games: Context<GameLoaders> = createContext({} as GameLoaders);
