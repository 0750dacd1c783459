// This file opens the game on screen, and keeps it stored while it is played.
import { type Signal, signal } from '@preact/signals';
import { InputError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { fingerprintOf, idOf, parseSave } from '../../core/save.js';
import { type Journal, Session } from '../../core/session.js';
import { count } from '../../core/text/format.js';
import type { Origin } from '../../puzzle/origin.js';
import { recordKey } from '../../puzzle/records.js';
import { takeUpBoard } from '../../puzzle/sets.js';
import type { WebGame } from '../ui/games.js';
import { notify } from '../ui/notices.js';
import { Query } from '../ui/query.js';
import { go, here, pin, type Route, route } from '../ui/router.js';
import { problemsOf } from '../ui/transfer.js';
import { type SaveSummary, STORAGE_VERSION } from './database.js';
import { loadRecords, records } from './records.js';
import { findSave, flush, lastCopy, listSaves, newId, readSave, removeSave, writeSave } from './saves.js';
import { isDaily, underWay, unwantedGames } from './summaries.js';

/** This number goes up when the game on screen must be opened again. */
export const reopenings: Signal<number> = signal(0);

export const gamesFinished: Signal<number> = signal(0);

let journal: Pick<BrowserJournal<Game>, 'id' | 'close'> | undefined;

/** Call this after deleting or replacing a stored game. If that game is on screen, the screen is opened again. */
export function reopenIfShown(id: string): void {
  if (here().gameId !== id) return;
  journal?.close();
  reopenings.value++;
}

/**
 * Opens the game that the address asks for. The first choice is the game that was on screen before a reload. The second
 * is a stored game with the same link, if it is unfinished or a daily puzzle. Otherwise a new game starts, and no
 * stored game is replaced. Throws `InputError` for a bad link.
 */
export async function openGame<G extends Game>(game: WebGame<G>, at: Route): Promise<Session<G>> {
  const query = new Query(at.query);
  const [list] = await Promise.all([listSaves(), loadRecords()]);
  const summaries = list.summaries.filter((summary) => summary.game === game.definition.kind.name);
  const shown = summaries.find(({ id, link }) => id === at.gameId && !game.isOutdated?.(link));
  const linked = !shown && query.hasAny(game.parameters) ? await game.fromLink(query) : undefined;
  const wanted = linked && game.linkOf(linked);
  const fitting = wanted
    ? summaries.find(({ link, finished }) => link === wanted && (!finished || isDaily(link)))
    : underWay(summaries).find(({ link }) => game.resumes?.(query, link) ?? true);
  const summary = shown ?? fitting;
  const stored = summary && (await reopen(game, summary));
  const opened = stored?.session ?? new Session(linked ?? (await game.fromLink(query)));
  const session = (await game.refresh?.(opened)) ?? opened;
  await game.prepare?.(session.game);
  if (route.value.visit !== at.visit) return session;

  if (!summary && !list.complete)
    notify("Games stored earlier can't be read just now, so this is a new one.", { thisScreen: true });
  if (!summary) recallDaily(session.game);
  journal?.close();
  journal = new BrowserJournal(game, session, stored?.summary);
  pin(game.linkOf(session.game), journal.id);
  void flush();
  void Promise.allSettled(unwantedGames(summaries, summary).map((each) => discard(game, each)));
  return session;
}

/** Stores a game that can't be described by a link, and shows that game. */
export function enter<G extends Game>(game: WebGame<G>, session: Session<G>, replaced?: SaveSummary): void {
  session.id ??= newId();
  const summary = summarizeSession(game, session, replaced?.id ?? newId());
  writeSave({ summary, text: session.save() }, replaced?.revision);
  go(summary.link, summary.id);
}

/** Opens one board from a set of boards. If the player has an unfinished game on that board, that game continues. */
export async function enterBoard<G extends Game>(game: WebGame<G>, board: G): Promise<void> {
  const title = game.definition.title(board.setup);
  const candidates = (await listSaves()).summaries.filter((each) => each.title === title && !each.finished);
  for (const { id } of candidates) {
    const stored = await readSave(id);
    try {
      const session = stored && takeUpBoard(game.definition.kind, stored.text, board);
      if (session) return enter(game, session, stored.summary);
    } catch (error) {
      reportUnopened(title, problemsOf(error)[0]);
    }
  }
  enter(game, new Session(board));
}

async function reopen<G extends Game>(
  game: WebGame<G>,
  { id, title }: SaveSummary,
): Promise<{ session: Session<G>; summary: SaveSummary } | undefined> {
  const stored = await readSave(id);
  try {
    if (!stored) throw new InputError('storage does not answer.');
    const session = Session.open(game.definition.kind, stored.text);
    session.id ??= idOf(parseSave(stored.text));
    return { session, summary: stored.summary };
  } catch (error) {
    reportUnopened(title, problemsOf(error)[0]);
    return undefined;
  }
}

function reportUnopened(title: string, problem: string | undefined): void {
  notify(`"${title}" can't be opened (${problem}) It stays under Saved games, and here is a new game.`);
}

/** Tells the player if the records show a win for this daily puzzle, although the saved game is gone. */
function recallDaily({ kind, setup }: Game): void {
  const { daily, series }: Origin = setup;
  const best = daily ? records.value[recordKey(kind.name, { daily, series })] : undefined;
  if (!best?.moves) return;
  notify(
    `You have won this daily: ${count(best.moves, 'move')}, ${count(best.stars, 'star')}. That game is not stored here, so this is a new try.`,
    { thisScreen: true },
  );
}

/**
 * Deletes a game, and resolves to true if it is gone. The game's wins and XP are stored separately first, because an
 * imported or old save may be their only copy.
 */
export async function discard<G extends Game>(game: WebGame<G>, { id }: SaveSummary): Promise<boolean> {
  const stored = await findSave(id).catch(() => 'unreadable' as const);
  if (stored === 'unreadable') return false;
  if (stored && (await game.keepEarnings?.(stored.text)) === false) return false;
  return removeSave(id);
}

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
class BrowserJournal<G extends Game> implements Journal {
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
