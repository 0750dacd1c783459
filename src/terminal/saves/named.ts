import { constants, copyFileSync, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { Session } from '../../core/session.js';
import { faultOf, isFolder } from '../io/files.js';
import { warn } from '../io/output.js';
import { unusedName } from '../io/replace.js';
import { lock } from './lock.js';
import { catchUpAll, SaveFile } from './save-file.js';
import { type GameRequest, readSession, type SaveSlot, worthKeeping } from './slot.js';

/** Stores a game in the file that `--save` names. A student submits that file, so it also holds earlier wins. */
export class NamedSave<G extends Game> implements SaveSlot<G> {
  session: Session<G>;
  file: SaveFile | undefined;
  readonly #path: string;
  readonly #request: GameRequest<G>;
  #stored: Session<G> | undefined;

  constructor(path: string, request: GameRequest<G>, startAfresh: boolean) {
    this.#path = path;
    this.#request = request;
    if (!path || !isFolder(dirname(path))) throw new InputError(`${path}: can't be saved to: there is no such folder.`);
    if (!lock(path))
      throw new InputError(
        `${path}: another Underhall has this save open. Close it, or if none is running, delete ${path}.lock`,
      );

    const stats = existsSync(path) ? statSync(path) : undefined;
    if (stats && !stats.isFile()) throw new InputError(`${path}: can't be saved to: it is not a plain file.`);
    this.#stored = stats?.size ? readSession(request.kind, path) : undefined;
    if (this.#stored && !startAfresh) {
      if (request.hasSetup) warn(`Resuming ${path}, so the setup given is ignored. Add --new to start afresh.`);
      this.session = this.#stored;
      this.file = new SaveFile(path, this.session);
    } else {
      this.session = new Session(request.fresh());
      // The new game starts with no earlier wins. So if the old file has wins, it is first copied to another name.
      this.#replace(this.session, this.#winsInFile().length > 0);
    }
  }

  adopt(session: Session<G>): void {
    const wins = this.#winsInFile();
    if (wins.length > 0) session.earlierWins = wins;
    this.#replace(session, false);
  }

  #winsInFile(): string[] {
    const stored = this.#stored;
    return stored ? [...new Set([...(stored.earlierWins ?? []), ...(this.#request.winsOf?.(stored) ?? [])])] : [];
  }

  #replace(session: Session<G>, mustCopy: boolean): void {
    this.session = session;
    this.file = undefined;
    if ((mustCopy || this.#wouldBeLost()) && !this.#copyAside()) return;
    this.file = new SaveFile(this.#path, session);
    this.file.catchUp();
    this.#stored = session;
  }

  /** Whether the stored game is unfinished, or is a win that the next save can't hold. A save holds only puzzles' wins. */
  #wouldBeLost(): boolean {
    const stored = this.#stored;
    if (!stored) return false;
    return worthKeeping(stored) || (stored.observe().status === 'won' && !this.#request.winsOf);
  }

  /** Copies the stored game to a numbered file, and returns whether that worked. */
  #copyAside(): boolean {
    catchUpAll();
    const path = this.#path;
    const copy = unusedName((number) => `${path}.${number}`);
    const cause = faultOf(() => copyFileSync(path, copy, constants.COPYFILE_EXCL));
    if (cause) warn(`Can't set the earlier game aside: ${cause}. It stays in ${path}, and this one is not saved.`);
    else warn(`The earlier game is kept as ${copy}.`);
    return !cause;
  }
}
