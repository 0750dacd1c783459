// What the arena's parts say to a bot, and to each other.
import type { GameName } from '../../catalog.js';

/** In one game. It ends the games of a bot that goes round in circles. */
export const MAX_COMMANDS = 1000;
export const MAX_REFUSALS_IN_A_ROW = 20;

/** The code of the refusal for a line that is no move, and no question that a bot may ask. */
export const NOT_ALLOWED = 'not-allowed';

/** The ways to lose a game that its rules don't have. */
export const FORFEITS = {
  quit: 'gave up',
  'too-long': 'ran out of moves',
  refused: 'kept sending refused commands',
  timeout: 'took too long to answer',
  crash: 'ended without answering',
  flood: 'flooded its output',
} as const;

export interface Forfeit {
  readonly reason: keyof typeof FORFEITS;
  /** The cause, in lines of text for the bot's author. */
  readonly detail?: string;
}

/** What the arena reads of a game's line of JSON. */
export interface BotLine {
  readonly ok: boolean;
  readonly code?: string;
  readonly message: string;
  readonly status: string;
  readonly legal: readonly string[];
  readonly moves?: number;
}

export interface Bot {
  /** Its command in answer to a line. */
  ask(line: BotLine): string | Promise<string | Forfeit>;
  /** Gives it a game's last line. */
  tell?(line: BotLine): void;
}

/** Games that one process of a bot plays in a row. */
export interface Batch {
  readonly game: GameName;
  readonly bot: string;
  readonly moveMs: number;
  readonly keepFiles: boolean;
  readonly games: readonly { readonly seed: string; readonly setup: object }[];
}

export interface GameResult {
  readonly won: boolean;
  /** Moves wasted in a puzzle that was won, or the score of a campaign or a descent. */
  readonly measure?: number;
  readonly forfeit?: Forfeit;
  /** The first line of the bot's that was not allowed, in quotes. It is most often a debug print. */
  readonly stray?: string;
  readonly files?: GameFiles;
}

/** What `--out` keeps of a game. Each field's name is the ending of its file. */
export interface GameFiles {
  readonly save: string;
  /** The bot's standard error. */
  readonly log?: string;
}
