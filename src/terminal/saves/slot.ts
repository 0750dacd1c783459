import { inFile } from '../../core/errors.js';
import type { Game, GameKind } from '../../core/game.js';
import { idOf, MAX_SAVE_BYTES, parseSave } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { parseFile, tryParseFile } from '../io/files.js';
import { anySeed } from '../io/flags.js';
import { SaveFile } from './save-file.js';

/** Which game the player asked for. */
export interface GameRequest<G extends Game> {
  readonly kind: GameKind<G>;
  /** Whether the player gave a setup of his own. */
  readonly hasSetup: boolean;
  /** Picks out a stored game that the setup asks for, such as a daily or a half-played board of a set. */
  isWanted?(session: Session<G>): boolean;
  /** Whether a finished game is resumed all the same, since another follows from it. */
  leadsOn?(game: G): boolean;
  /** Whether an unfinished game is passed over, unless it is asked for. */
  isOutdated?(game: G): boolean;
  /** Starts the game that the flags describe. */
  fresh(): G;
  /** Which automatic saves it may resume: the start of their names. By default, any of its game. */
  family?(): string;
  /** Brings an automatic save up to date as it is resumed. */
  refresh?(session: Session<G>): Session<G>;
}

/** Holds the session in play, and sees that it is stored wherever it should be. */
export interface SaveSlot<G extends Game> {
  readonly session: Session<G>;
  readonly file?: SaveFile;
  /** Whether the game is kept in the player's data folder. */
  readonly isAutomatic?: boolean;
  /** Takes over a new game, and keeps the old one if it is unfinished. */
  adopt(session: Session<G>): void;
  /** Takes over the latest stored game that `takeUp` makes a session of. Only automatic saves can be searched. */
  goBack?(takeUp: (save: string) => Session<G> | undefined): Session<G> | undefined;
}

export function readSession<G extends Game>(kind: GameKind<G>, path: string): Session<G> {
  const text = parseFile(path, (contents) => contents, MAX_SAVE_BYTES);
  const session = inFile(path, () => Session.open(kind, text));
  session.id ??= idOf(parseSave(text));
  return session;
}

/** For looking through saves, where one that can't be read is passed over. */
export function tryReadSession<G extends Game>(kind: GameKind<G>, path: string): Session<G> | undefined {
  return tryParseFile(path, (text) => Session.open(kind, text), MAX_SAVE_BYTES);
}

export function attach(session: Session<Game>, path: string): SaveFile {
  session.id ??= anySeed() + anySeed();
  const file = new SaveFile(path, () => session.save());
  session.journal = file;
  return file;
}

/** A game that is over and a puzzle that is untouched have nothing to go back to. */
export function worthKeeping(session: Session<Game>): boolean {
  return !session.finished && (session.game.history === 'no-undo' || session.entries.length > 0);
}
