import { catchInputError, inFile } from '../../core/errors.js';
import type { Game, GameKind } from '../../core/game.js';
import { idOf, MAX_SAVE_BYTES, parseSave } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { parseFile } from '../io/files.js';
import type { SaveFile } from './save-file.js';

export interface GameRequest<G extends Game> {
  readonly kind: GameKind<G>;
  /** Whether any flag describes the game to start, such as `--seed`. */
  readonly hasSetup: boolean;
  /** Returns true if a stored game is exactly the one that the flags ask for, such as today's daily puzzle. */
  isWanted?(session: Session<G>): boolean;
  /** Returns true if a game should be resumed even after it has ended, because another board follows it. */
  leadsOn?(game: G): boolean;
  /** Whether an unfinished game is so out of date that only `--resume` should resume it. */
  isOutdated?(game: G): boolean;
  /** For a puzzle: returns every win in a game's history, in the form in which wins are stored. */
  winsOf?(session: Session<G>): string[];
  fresh(): G;
  /** Returns the file name prefix of the automatic saves that may be resumed. The default is the name of the game. */
  family?(): string;
  /** Brings an automatic save up to date as it is resumed. */
  refresh?(session: Session<G>): Session<G>;
}

/** Holds the session that is being played, and stores it in the right file. */
export interface SaveSlot<G extends Game> {
  readonly session: Session<G>;
  readonly file?: SaveFile;
  readonly isAutomatic?: boolean;
  /** Starts storing a new game. The old game is kept if it is unfinished. */
  adopt(session: Session<G>): void;
  /** Switches to the latest stored game for which `takeUp` returns a session. Only automatic saves can be searched. */
  goBack?(takeUp: (save: string) => Session<G> | undefined): Session<G> | undefined;
}

export function readSession<G extends Game>(kind: GameKind<G>, path: string): Session<G> {
  const text = parseFile(path, (contents) => contents, MAX_SAVE_BYTES);
  const session = inFile(path, () => Session.open(kind, text));
  session.id ??= idOf(parseSave(text));
  return session;
}

export function tryReadSession<G extends Game>(kind: GameKind<G>, path: string): Session<G> | undefined {
  return catchInputError(() => readSession(kind, path));
}

/** Whether a player might want to go back to a game. Nobody needs a finished game, or a puzzle with no moves. */
export function worthKeeping(session: Session<Game>): boolean {
  return !session.finished && (session.game.history === 'no-undo' || session.entries.length > 0);
}
