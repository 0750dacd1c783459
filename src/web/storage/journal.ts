import type { Game } from '../../core/game.js';
import type { Journal, Session } from '../../core/session.js';
import type { WebGame } from '../ui/games.js';
import { notify } from '../ui/notices.js';
import { anySeed } from '../ui/query.js';
import { pin, route } from '../ui/router.js';
import { type SaveSummary, STORAGE_VERSION, writeIfUnchanged } from './database.js';

/** Past this many characters the tail is folded into the save, so that a move's write stays small. */
const LONGEST_TAIL = 2000;

const newId = (): string => anySeed() + anySeed();

let askedToPersist = false;

/** Stores a session after every move. Writes go one at a time, and each takes in all that has happened meanwhile. */
export class BrowserJournal<G extends Game> implements Journal {
  id: string;
  readonly #game: WebGame<G>;
  readonly #session: Session<G>;
  #revision: string | undefined;
  /** Undefined when the next write must be a whole one. */
  #tail: string | undefined;
  #queue: Promise<void> = Promise.resolve();
  #queued = false;
  #failing = false;

  constructor(game: WebGame<G>, session: Session<G>, summary?: SaveSummary) {
    this.#game = game;
    this.#session = session;
    this.id = summary?.id ?? newId();
    this.#revision = summary?.revision;
    session.journal = this;
  }

  /** Whether the last write went well. */
  get healthy(): boolean {
    return !this.#failing;
  }

  append(entry: string): void {
    if (this.#tail !== undefined) this.#tail += `${entry}\n`;
    void this.store();
  }

  replace(): void {
    this.#tail = undefined;
    void this.store();
  }

  store(): Promise<void> {
    if (!this.#queued) this.#queue = this.#queue.then(() => this.#write());
    this.#queued = true;
    return this.#queue;
  }

  async #write(): Promise<void> {
    this.#queued = false;
    try {
      while (!(await this.#tryWrite())) this.#fork();
      this.#failing = false;
      if (!askedToPersist) void navigator.storage?.persist?.().catch(() => undefined);
      askedToPersist = true;
    } catch {
      if (!this.#failing)
        notify(
          "This browser's storage is full or forbidden, so the game can't be saved. You can play on, and download it from the menu.",
        );
      this.#failing = true;
      this.#tail = undefined;
    }
  }

  async #tryWrite(): Promise<boolean> {
    const { game } = this.#session;
    const { title, progress } = this.#game.definition;
    const whole = this.#tail === undefined || this.#tail.length > LONGEST_TAIL;
    if (whole) this.#tail = '';
    const summary: SaveSummary = {
      version: STORAGE_VERSION,
      id: this.id,
      game: game.kind.name,
      link: this.#game.linkOf(game),
      title: title(game.setup),
      progress: progress(this.#session.observe()),
      finished: this.#session.finished,
      updated: Date.now(),
      revision: newId(),
      tail: this.#tail ?? '',
    };
    const written = await writeIfUnchanged(summary, whole ? this.#session.save() : undefined, this.#revision);
    if (written) this.#revision = summary.revision;
    return written;
  }

  #fork(): void {
    const onScreen = history.state?.gameId === this.id || route.value.gameId === this.id;
    this.id = newId();
    this.#revision = this.#tail = undefined;
    if (onScreen) pin(location.hash, this.id);
    notify('This game was changed in another tab, so this tab now has its own copy. Both are under Saved games.');
  }
}
