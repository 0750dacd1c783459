import { mkdirSync, rmSync } from 'node:fs';
import { isPuzzleName } from '../../catalog.js';
import { catchInputError, type InputError } from '../../core/errors.js';
import type { Game, GameKind } from '../../core/game.js';
import { MAX_SAVE_BYTES } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { winOf } from '../../puzzle/wins.js';
import { quietly, tryParseFile } from '../io/files.js';
import type { PlayFlags } from '../io/flags.js';
import { warn } from '../io/output.js';
import { setAside } from '../io/replace.js';
import { familyOfSave, listSaves, newSavePath, savesFolder } from './home.js';
import { isLocked, lock, unlock } from './lock.js';
import { NamedSave } from './named.js';
import { catchUpAll, SaveFile } from './save-file.js';
import { type GameRequest, readSession, type SaveSlot, tryReadSession, worthKeeping } from './slot.js';
import { winsFolder } from './text-folder.js';

/** This many recent saves of each family (file name prefix) are kept. Older ones are removed if ended or unplayed. */
const RECENT = 20;

interface FoundSave<G extends Game> {
  readonly path: string;
  readonly session: Session<G>;
}

export function openStoredGame<G extends Game>(request: GameRequest<G>, flags: PlayFlags): SaveSlot<G> {
  const { save: path } = flags;
  if (path === undefined) {
    const family = request.family?.() ?? request.kind.name;
    return new AutomaticSave(request, family, flags.new ? undefined : findSave(request, family, flags.resume));
  }
  // The opening menu passes the path of an automatic save to --save, and that save must stay automatic.
  const family = flags.new ? undefined : familyOfSave(path);
  if (!family) return new NamedSave(path, request, flags.new ?? false);
  return new AutomaticSave(request, family, resuming(request, { path, session: readSession(request.kind, path) }));
}

function findSave<G extends Game>(request: GameRequest<G>, family: string, resume = false): FoundSave<G> | undefined {
  const { kind, hasSetup, isWanted, leadsOn, isOutdated } = request;
  const paths = listSaves(`${family}-`);
  for (const path of isWanted && !resume ? paths : []) {
    const session = tryReadSession(kind, path);
    if (session && isWanted?.(session)) return { path, session };
  }
  if (hasSetup && !resume) return undefined;

  const [path] = paths;
  if (path === undefined) {
    if (resume) warn('There is no game to resume, so here is a new one.');
    return undefined;
  }
  const giveUp = (error: InputError): undefined => {
    setAside(path, error);
    warn('Here is a new game.');
  };
  const session = catchInputError(() => readSession(kind, path), giveUp);
  if (!session) return undefined;
  const isOver = (session.finished && !leadsOn?.(session.game)) || isOutdated?.(session.game);
  return resume || !isOver ? resuming(request, { path, session }) : undefined;
}

function resuming<G extends Game>({ hasSetup }: GameRequest<G>, found: FoundSave<G>): FoundSave<G> {
  if (hasSetup) warn('Resuming a game, so the setup given is ignored.');
  return found;
}

/** Keeps each game in a file of its own in the player's data folder, so that a new game never replaces an old one. */
class AutomaticSave<G extends Game> implements SaveSlot<G> {
  readonly isAutomatic = true;
  session: Session<G>;
  file: SaveFile | undefined;
  readonly #kind: GameKind<G>;
  readonly #family: string;

  constructor(request: GameRequest<G>, family: string, found: FoundSave<G> | undefined) {
    this.#kind = request.kind;
    this.#family = family;
    this.session = found ? (request.refresh?.(found.session) ?? found.session) : new Session(request.fresh());
    if (found && lock(found.path)) {
      this.file = new SaveFile(found.path, this.session);
      return;
    }
    if (found) warn('That game is open in another Underhall, so this one has its own copy.');
    this.adopt(this.session);
  }

  adopt(session: Session<G>): void {
    // A session with a journal is already being saved to a file. This happens after `goBack`.
    if (session.journal) return;
    // Ignore errors here. If the folder can't be used, writing the save fails too, and the player is warned then.
    quietly(() => mkdirSync(savesFolder, { recursive: true }));
    quietly(() => this.#tidy());
    const path = newSavePath(this.#family);
    lock(path);
    this.#switchTo(session, path);
  }

  goBack(takeUp: (save: string) => Session<G> | undefined): Session<G> | undefined {
    catchUpAll();
    for (const path of listSaves(`${this.#family}-`)) {
      const session = path === this.file?.path ? undefined : tryParseFile(path, takeUp, MAX_SAVE_BYTES);
      if (!session || !lock(path)) continue;
      this.#switchTo(session, path);
      return session;
    }
    return undefined;
  }

  #switchTo(session: Session<G>, path: string): void {
    if (this.file) unlock(this.file.path);
    this.session = session;
    this.file = new SaveFile(path, session);
    this.file.catchUp();
  }

  /** Deletes old saves that nobody needs. Checking three is enough, because each new game adds only one save. */
  #tidy(): void {
    for (const path of listSaves(`${this.#family}-`).slice(RECENT, RECENT + 3)) {
      const session = tryReadSession(this.#kind, path);
      if (!session || worthKeeping(session) || isLocked(path)) continue;
      // Store a puzzle's win before deleting its save. An imported or old save may be the only copy of that win.
      const isWin = session.finished && isPuzzleName(session.game.kind.name);
      if (!isWin || winsFolder.add(winOf(session.save()))) rmSync(path);
    }
  }
}
