import { type Signal, signal } from '@preact/signals';
import { isPuzzleName } from '../../catalog.js';
import type { Game } from '../../core/game.js';
import { idOf, parseSave } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { count } from '../../core/text/format.js';
import type { Origin } from '../../puzzle/origin.js';
import { recordKey } from '../../puzzle/records.js';
import { takeUpBoard } from '../../puzzle/sets.js';
import { winOf } from '../../puzzle/wins.js';
import type { WebGame } from '../ui/games.js';
import { notify } from '../ui/notices.js';
import { Query } from '../ui/query.js';
import { go, here, parametersOf, pin, type Route, route } from '../ui/router.js';
import { problemsOf } from '../ui/transfer.js';
import type { SaveSummary } from './database.js';
import { BrowserJournal, summarize } from './journal.js';
import { loadRecords, records } from './records.js';
import { flush, listSaves, newId, readSave, removeSave, underWay, writeSave } from './saves.js';
import { keepWins } from './wins.js';

const FINISHED_GAMES_KEPT = 30;

/** Goes up when the game on screen must be opened again. */
export const reopenings: Signal<number> = signal(0);

let journal: Pick<BrowserJournal<Game>, 'id' | 'close'> | undefined;

/** For a stored game that is deleted or replaced: if it is on screen, the screen must not go on with the old one. */
export function reopenIfShown(id: string): void {
  if (here().gameId !== id) return;
  journal?.close();
  reopenings.value++;
}

const isDaily = (link: string): boolean => parametersOf(link).has('daily');

/**
 * Finds the game that a route asks for: the one it showed before, else an unfinished one from the same link or that
 * day's daily, else a new one. No stored game is ever replaced. Throws `InputError` for a bad link.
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
  if (route.value.visit !== at.visit) return session;

  if (!summary && !list.complete)
    notify("Games stored earlier can't be read just now, so this is a new one.", { thisScreen: true });
  if (!summary) recallDaily(session.game);
  journal?.close();
  journal = new BrowserJournal(game, session, stored?.summary);
  pin(game.linkOf(session.game), journal.id);
  void flush();
  void prune(summaries, summary);
  return session;
}

/** Stores a game that no link could start, and goes to it. */
export function enter<G extends Game>(game: WebGame<G>, session: Session<G>, replaced?: SaveSummary): void {
  session.id ??= newId();
  const summary = summarize(game, session, replaced?.id ?? newId());
  writeSave({ summary, text: session.save() }, replaced?.revision);
  go(summary.link, summary.id);
}

/** Goes to a board of a set. One that was left half played goes on where it was. */
export async function enterBoard<G extends Game>(game: WebGame<G>, board: G): Promise<void> {
  const title = game.definition.title(board.setup);
  const candidates = (await listSaves()).summaries.filter((each) => each.title === title && !each.finished);
  for (const { id } of candidates) {
    const stored = await readSave(id);
    try {
      const session = stored && takeUpBoard(game.definition.kind, stored.text, board);
      if (session) return enter(game, session, stored.summary);
    } catch (error) {
      notify(
        `"${title}" can't be opened (${problemsOf(error)[0]}) It stays under Saved games, and here is a new game.`,
      );
    }
  }
  enter(game, new Session(board));
}

async function reopen<G extends Game>(
  game: WebGame<G>,
  { id, title }: SaveSummary,
): Promise<{ session: Session<G>; summary: SaveSummary } | undefined> {
  const stored = await readSave(id);
  let problem: string | undefined = 'storage does not answer.';
  try {
    if (stored) {
      const session = Session.open(game.definition.kind, stored.text);
      session.id ??= idOf(parseSave(stored.text));
      return { session, summary: stored.summary };
    }
  } catch (error) {
    [problem] = problemsOf(error);
  }
  notify(`"${title}" can't be opened (${problem}) It stays under Saved games, and here is a new game.`);
  return undefined;
}

/** The records outlast a won daily's moves. */
function recallDaily({ kind, setup }: Game): void {
  const { daily, series }: Origin = setup;
  const best = daily ? records.value[recordKey(kind.name, { daily, series })] : undefined;
  if (!best?.moves) return;
  notify(
    `You have won this daily: ${count(best.moves, 'move')}, ${count(best.stars, 'star')}. That game is not stored here, so this is a new try.`,
    { thisScreen: true },
  );
}

/** Dailies are counted apart, so that an evening of levels does not push out today's. */
async function prune(summaries: readonly SaveSummary[], open: SaveSummary | undefined): Promise<void> {
  const tooOld = [true, false].flatMap((daily) =>
    summaries.filter(({ finished, link }) => finished && isDaily(link) === daily).slice(FINISHED_GAMES_KEPT),
  );
  const onlyLookedAt = summaries.filter(
    ({ untouched, set }) => untouched && set && set.fingerprint === open?.set?.fingerprint,
  );
  const unwanted = [...tooOld, ...onlyLookedAt].filter((summary) => summary !== open);
  await Promise.allSettled(unwanted.map(discard));
}

/** The save of a won puzzle may be the only copy of its win, if it was imported or an earlier release wrote it. */
async function discard({ id, game, finished }: SaveSummary): Promise<void> {
  if (finished && isPuzzleName(game)) {
    const stored = await readSave(id);
    if (!stored || !(await keepWins([winOf(stored.text)]))) return;
  }
  await removeSave(id);
}
