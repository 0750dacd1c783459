import type { Game } from '../../core/game.js';
import { Session } from '../../core/session.js';
import type { WebGame } from '../ui/games.js';
import { notify } from '../ui/notices.js';
import { Query } from '../ui/query.js';
import { pin, type Route, route } from '../ui/router.js';
import { problemsOf } from '../ui/transfer.js';
import { listSummaries, readSave, removeSave, type SaveSummary } from './database.js';
import { BrowserJournal } from './journal.js';

const FINISHED_GAMES_KEPT = 30;

/** Games that storage would not take, by id. They last until the tab closes. */
export const unstored = new Map<string, Session<Game>>();

/**
 * Finds the game that a route asks for: the one it showed before, else an unfinished one from the same link, else a
 * new one. No stored game is ever replaced. Throws `InputError` for a bad link.
 */
export async function openGame<G extends Game>(game: WebGame<G>, at: Route): Promise<Session<G>> {
  const inMemory = unstored.get(at.gameId ?? '');
  if (inMemory) return inMemory as Session<G>;

  const query = new Query(at.query);
  const summaries = (await listSummaries()).filter((summary) => summary.game === game.definition.kind.name);
  const shown = summaries.find(({ id }) => id === at.gameId);
  const linked = !shown && query.hasAny(game.parameters) ? game.fromLink(query) : undefined;
  const fits = (link: string): boolean =>
    linked ? link === game.linkOf(linked) : (game.resumes?.(query, link) ?? true);
  const summary = shown ?? summaries.find(({ finished, link }) => !finished && fits(link));
  const stored = summary && (await reopen(game, summary));

  const session = stored?.session ?? new Session(linked ?? game.fromLink(query));
  const journal = new BrowserJournal(game, session, stored?.summary);
  if (route.value === at) pin(game.linkOf(session.game), journal.id);
  for (const old of summaries.filter(({ finished }) => finished).slice(FINISHED_GAMES_KEPT)) {
    if (old !== summary) void removeSave(old.id);
  }
  return session;
}

async function reopen<G extends Game>(
  game: WebGame<G>,
  { id, title }: SaveSummary,
): Promise<{ session: Session<G>; summary: SaveSummary } | undefined> {
  const stored = await readSave(id);
  try {
    return stored && { session: Session.open(game.definition.kind, stored.text), summary: stored.summary };
  } catch (error) {
    notify(`"${title}" can't be opened (${problemsOf(error)[0]}) It stays under Saved games, and here is a new game.`);
    return undefined;
  }
}
