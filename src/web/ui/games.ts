import { type Context, createContext, type JSX } from 'preact';
import type { GameName } from '../../catalog.js';
import type { Game, GameDefinition } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import type { Query } from './query.js';

/** What the shell needs of a game, to open it from a link or from storage and show it. */
export interface WebGame<G extends Game = Game> {
  readonly definition: GameDefinition<G>;
  /** The link parameters that set a game up. */
  readonly parameters: readonly string[];
  /** Whether a link with no setup may go on with the stored game that has this link. By default, any. */
  resumes?(query: Query, link: string): boolean;
  /** Whether a reload should leave the game that has this link, and go by the address instead. */
  isOutdated?(link: string): boolean;
  /** Brings a game up to date as it is opened. */
  refresh?(session: Session<G>): Promise<Session<G>>;
  /** Starts the game that a link describes. Throws `InputError`. */
  fromLink(query: Query): G | Promise<G>;
  /** The address that starts this very game. It has no parameters if none can. */
  linkOf(game: G): string;
  /** Its other screens, by the second part of their path. Each throws `InputError` for a bad link. */
  readonly pages?: Readonly<Record<string, (query: Query) => JSX.Element | Promise<JSX.Element>>>;
  /** Connects the session to a controller. The page below it gets observations only. */
  Page(props: { session: Session<G> }): JSX.Element;
}

/** Fetches a game's code. The shell is handed these, since the games are built on the shell. */
export type GameLoaders = Readonly<Record<GameName, () => Promise<WebGame>>>;

export const Games: Context<GameLoaders> = createContext({} as GameLoaders);

/** Fetches the figures that stand in a game's poster, apart from the game, so that the home page stays light. */
export type CastLoaders = Readonly<Record<GameName, () => Promise<JSX.Element>>>;

export const Casts: Context<CastLoaders> = createContext({} as CastLoaders);
