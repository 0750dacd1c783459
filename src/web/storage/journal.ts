import { type Signal, signal } from '@preact/signals';
import type { Game } from '../../core/game.js';
import { fingerprintOf } from '../../core/save.js';
import type { Journal, Session } from '../../core/session.js';
import type { Origin } from '../../puzzle/origin.js';
import type { WebGame } from '../ui/games.js';
import { notify } from '../ui/notices.js';
import { here, pin } from '../ui/router.js';
import { type SaveSummary, STORAGE_VERSION } from './database.js';
import { lastCopy, newId, writeSave } from './saves.js';

/** This counts the games that were played to their end in this tab. */
export const gamesFinished: Signal<number> = signal(0);

export function summarizeSession<G extends Game>(web: WebGame<G>, session: Session<G>, id: string): SaveSummary {
  const { game } = session;
  const { set }: Origin = game.setup;
  return {
    version: STORAGE_VERSION,
    id,
    game: game.kind.name,
    link: web.linkOf(game),
    title: web.definition.title(game.setup),
    progress: web.definition.progress(session.observe()),
    finished: session.finished,
    untouched: session.entries.length === 0,
    set: set && { fingerprint: fingerprintOf(set.boards), goesOn: set.number < set.boards.length },
    updated: Date.now(),
    revision: newId(),
    tail: '',
  };
}

/** Stores a session after every move. */
export class BrowserJournal<G extends Game> implements Journal {
  id: string;
  readonly #game: WebGame<G>;
  readonly #session: Session<G>;
  readonly #unsubscribe: () => void;
  #revision: string | undefined;
  #text: string | undefined;

  constructor(game: WebGame<G>, session: Session<G>, summary?: SaveSummary) {
    this.#game = game;
    this.#session = session;
    this.id = summary?.id ?? newId();
    this.#revision = summary?.revision;
    this.#unsubscribe = lastCopy.subscribe((copy) => copy && this.#follow(copy));
    session.id ??= newId();
    session.journal = this;
  }

  append(entry: string): void {
    this.replace(this.#text === undefined ? this.#session.save() : `${this.#text}${entry}\n`);
  }

  replace(text: string): void {
    const [previous, summary] = [this.#revision, summarizeSession(this.#game, this.#session, this.id)];
    this.#text = text;
    this.#revision = summary.revision;
    writeSave({ summary, text }, previous);
    if (summary.finished) gamesFinished.value = gamesFinished.peek() + 1;
  }

  /** Stops storing the session, so that a hint which arrives late can't bring back a deleted game. */
  close(): void {
    this.#unsubscribe();
    this.#session.journal = undefined;
  }

  #follow({ id, revision }: SaveSummary): void {
    if (revision !== this.#revision || id === this.id) return;
    if (here().gameId === this.id) pin(location.hash, id);
    this.id = id;
    notify('This game was changed in another tab, so this tab now has its own copy. Both are under Saved games.');
  }
}
