import { constants, copyFileSync, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { Session } from '../../core/session.js';
import { causeOf, codeOf } from '../io/files.js';
import { warn } from '../io/output.js';
import { lock } from './lock.js';
import type { SaveFile } from './save-file.js';
import { attach, type GameRequest, readSession, type SaveSlot, worthKeeping } from './slot.js';

/** Keeps a game in the file of `--save FILE`. */
export class NamedSave<G extends Game> implements SaveSlot<G> {
  session: Session<G>;
  file: SaveFile | undefined;
  readonly #path: string;
  /** The game that the file holds now. */
  #stored: Session<G> | undefined;

  constructor(path: string, request: GameRequest<G>, startAfresh: boolean) {
    this.#path = path;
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
      this.file = attach(this.session, path);
    } else {
      this.session = new Session(request.fresh());
      this.adopt(this.session);
    }
  }

  adopt(session: Session<G>): void {
    this.session = session;
    this.file = undefined;
    try {
      if (this.#stored && worthKeeping(this.#stored)) warn(`The earlier game is kept as ${this.#copyAside()}.`);
    } catch (error) {
      warn(
        `Can't set the earlier game aside: ${causeOf(error)}. It stays in ${this.#path}, and this one is not saved.`,
      );
      return;
    }
    this.file = attach(session, this.#path);
    this.file.replace(session.save());
    this.#stored = session;
  }

  #copyAside(): string {
    for (let number = 1; ; number++) {
      const copy = `${this.#path}.${number}`;
      try {
        copyFileSync(this.#path, copy, constants.COPYFILE_EXCL);
        return copy;
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw error;
      }
    }
  }
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
