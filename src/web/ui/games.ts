import { type Context, createContext, type JSX } from 'preact';
import type { GameName } from '../../catalog.js';
import type { Game, GameDefinition } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import type { Query } from './query.js';

/** Each game gives the app one of these, so that the app can open the game from a link or from storage and show it. */
export interface WebGame<G extends Game = Game> {
  readonly definition: GameDefinition<G>;
  /** These are the names of the link parameters that set a game up. */
  readonly parameters: readonly string[];
  /** Says whether a link with no setup may continue the stored game whose link is `link`. By default it may. */
  resumes?(query: Query, link: string): boolean;
  /** Says whether a reload should open what the address asks for, instead of the stored game whose link is `link`. */
  isOutdated?(link: string): boolean;
  /** Brings a game up to date as it is opened. */
  refresh?(session: Session<G>): Promise<Session<G>>;
  /** Stores the wins or the XP in a save that is about to be deleted. Resolves to false if that failed. */
  keepEarnings?(save: string): Promise<boolean>;
  /** Starts the game that a link describes. Throws `InputError`. */
  fromLink(query: Query): G | Promise<G>;
  /** Returns the link that starts this same game. If no link can do that, the link has no parameters. */
  linkOf(game: G): string;
  /** These are the game's other screens. The key `levels` serves `#/caves/levels`. Each throws `InputError` for a bad link. */
  readonly pages?: Readonly<Record<string, (query: Query) => JSX.Element | Promise<JSX.Element>>>;
  /** Connects the session to a controller. The page below it gets observations only. */
  Page(props: { session: Session<G> }): JSX.Element;
}

/** Each loader fetches a game's code. The games import the shell, so the shell gets the loaders from a context. */
export type GameLoaders = Readonly<Record<GameName, () => Promise<WebGame>>>;

export const Games: Context<GameLoaders> = createContext({} as GameLoaders);
