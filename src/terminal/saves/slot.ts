import type { Game, GameKind } from '../../core/game.js';
import { MAX_SAVE_BYTES } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { parseFile, tryParseFile } from '../io/files.js';
import { SaveFile } from './save-file.js';

/** Which game the player asked for. */
export interface GameRequest<G extends Game> {
  readonly kind: GameKind<G>;
  /** Whether the player gave a setup of his own. */
  readonly hasSetup: boolean;
  /** Picks out a stored game that the setup asks for, as it does for a daily. */
  isWanted?(game: G): boolean;
  /** Whether a finished game is resumed all the same, since another follows from it. */
  leadsOn?(game: G): boolean;
  /** Whether an unfinished game is passed over, unless it is asked for. */
  isOutdated?(game: G): boolean;
  /** Starts the game that the flags describe. */
  fresh(): G;
  /** Which automatic saves it may resume: the start of their names. By default, any of its game. */
  family?(): string;
  /** Brings an automatic save of that family up to date as it is resumed. */
  refresh?(session: Session<G>, family: string): Session<G>;
}

/** Holds the session in play, and sees that it is stored wherever it should be. */
export interface SaveSlot<G extends Game> {
  readonly session: Session<G>;
  readonly file?: SaveFile;
  /** Takes over a new game, and keeps the old one if it is unfinished. */
  adopt(session: Session<G>): void;
}

export function readSession<G extends Game>(kind: GameKind<G>, path: string): Session<G> {
  return parseFile(path, (text) => Session.open(kind, text), MAX_SAVE_BYTES);
}

/** For looking through saves, where one that can't be read is passed over. */
export function tryReadSession<G extends Game>(kind: GameKind<G>, path: string): Session<G> | undefined {
  return tryParseFile(path, (text) => Session.open(kind, text), MAX_SAVE_BYTES);
}

export function attach(session: Session<Game>, path: string): SaveFile {
  const file = new SaveFile(path, () => session.save());
  session.journal = file;
  return file;
}

/** A puzzle that is won or untouched holds nothing to lose. Knights has no end, and holds XP. */
export function worthKeeping(session: Session<Game>): boolean {
  return !session.finished && (!session.game.takeBack || session.entries.length > 0);
}
