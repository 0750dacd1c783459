import { mkdirSync, rmSync } from 'node:fs';
import { isPuzzleName } from '../../catalog.js';
import { InputError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { MAX_SAVE_BYTES } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { winOf } from '../../puzzle/wins.js';
import { causeOf, tryParseFile } from '../io/files.js';
import { warn } from '../io/output.js';
import { setAside } from '../io/replace.js';
import { listSaves, newSavePath, savesFolder } from './home.js';
import { isLocked, lock, unlock } from './lock.js';
import type { SaveFile } from './save-file.js';
import { attach, type GameRequest, readSession, type SaveSlot, tryReadSession, worthKeeping } from './slot.js';
import { winsFolder } from './text-folder.js';

/** Older saves than these many are removed, if they are won or untouched. */
const RECENT = 20;

/** Keeps each game in a file of its own in the player's data folder, so that a new game never replaces an old one. */
export class AutomaticSave<G extends Game> implements SaveSlot<G> {
  readonly isAutomatic = true;
  session: Session<G>;
  file: SaveFile | undefined;
  readonly #request: GameRequest<G>;
  readonly #family: string;

  /** `resume` is a save's path, or says whether to take the latest game even if it is over, or only if it is not. */
  constructor(request: GameRequest<G>, resume: { path: string } | 'latest' | 'unfinished' | 'none') {
    this.#request = request;
    this.#family = request.family?.() ?? request.kind.name;
    const path =
      typeof resume === 'object' ? resume.path : resume === 'none' ? undefined : listSaves(`${this.#family}-`)[0];
    const stored =
      path === undefined
        ? undefined
        : typeof resume === 'object'
          ? readSession(request.kind, path)
          : this.#reopen(path);

    const isOver =
      stored && ((stored.finished && !request.leadsOn?.(stored.game)) || request.isOutdated?.(stored.game));
    if (!stored || !path || (resume === 'unfinished' && isOver)) {
      if (resume === 'latest' && !path) warn('There is no game to resume, so here is a new one.');
      this.session = new Session(request.fresh());
      this.adopt(this.session);
      return;
    }
    if (request.hasSetup) warn('Resuming a game, so the setup given is ignored.');
    this.session = request.refresh?.(stored) ?? stored;
    if (lock(path)) {
      this.file = attach(this.session, path);
    } else {
      warn('That game is open in another Underhall, so this one has its own copy.');
      this.adopt(this.session);
    }
  }

  adopt(session: Session<G>): void {
    // A game that `goBack` found has its file already.
    if (session.journal) return;
    this.#leave();
    const path = newSavePath(this.#family);
    try {
      mkdirSync(savesFolder, { recursive: true });
      this.#tidy();
    } catch (error) {
      // Writing the save meets the same trouble, and tells the player.
      causeOf(error);
    }
    lock(path);
    this.session = session;
    this.file = attach(session, path);
    this.file.replace(session.save());
  }

  goBack(takeUp: (save: string) => Session<G> | undefined): Session<G> | undefined {
    for (const path of listSaves(`${this.#family}-`)) {
      const session = path === this.file?.path ? undefined : tryParseFile(path, takeUp, MAX_SAVE_BYTES);
      if (!session || !lock(path)) continue;
      this.#leave();
      this.session = session;
      this.file = attach(session, path);
      this.file.replace(session.save());
      return session;
    }
    return undefined;
  }

  #leave(): void {
    if (this.file) unlock(this.file.path);
  }

  #reopen(path: string): Session<G> | undefined {
    try {
      return readSession(this.#request.kind, path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setAside(path, error);
      warn('Here is a new game.');
      return undefined;
    }
  }

  /** Only the oldest few saves are checked, because each new game makes at most one more save too old. */
  #tidy(): void {
    for (const path of listSaves(`${this.#family}-`).slice(RECENT, RECENT + 3)) {
      const session = tryReadSession(this.#request.kind, path);
      if (!session || worthKeeping(session) || isLocked(path)) continue;
      // The save may be the only copy of its win, if it was imported or an earlier release wrote it.
      const isWin = session.finished && isPuzzleName(session.game.kind.name);
      if (!isWin || winsFolder.add(winOf(session.save()))) rmSync(path);
    }
  }
}
