// These are the messages that pass between the arena, its jobs and the bots.
import type { GameName } from '../../catalog.js';

/** The most commands that a bot may send in one game. The limit stops a bot that repeats moves endlessly. */
export const MAX_COMMANDS = 1000;
export const MAX_REFUSALS_IN_A_ROW = 20;

/** The error code for a bot's command that the arena does not allow, such as undo or hint. */
export const NOT_ALLOWED = 'not-allowed';

/** The ways in which a bot can lose a game in the arena, other than by the game's own rules. */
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
  readonly detail?: string;
}

/** A bot is sent one line of JSON for each turn. These are the fields that the arena itself reads. */
export interface BotLine {
  readonly ok: boolean;
  readonly code?: string;
  readonly message: string;
  readonly status: string;
  readonly legal: readonly string[];
  readonly moves?: number;
}

export interface Bot {
  /** Sends the bot a line, and returns the command that it answers with. */
  ask(line: BotLine): string | Promise<string | Forfeit>;
  /** Sends the bot a game's last line, which needs no answer. */
  tell?(line: BotLine): void;
}

/** A group of games that one bot process plays, one after another. */
export interface Batch {
  readonly game: GameName;
  readonly bot: string;
  readonly moveMs: number;
  readonly forecasts: boolean;
  readonly keepFiles: boolean;
  readonly games: readonly { readonly seed: string; readonly setup: object }[];
}

export interface GameResult {
  readonly won: boolean;
  /** In a won puzzle, the number of wasted moves. In a Knights campaign or an Expedition, the score. */
  readonly measure?: number;
  readonly forfeit?: Forfeit;
  /** The bot's first line that was not allowed, in quotes. Such a line is most often a debug print. */
  readonly stray?: string;
  readonly files?: GameFiles;
}

/** A job sends the result of each game, or the reason why it can't go on. */
export type JobMessage = GameResult | { readonly failure: string };

/** The texts that `--out` stores for one game. Each field's name is also its file extension. */
export interface GameFiles {
  readonly save: string;
  readonly log?: string;
}
