import type { Game } from '../../core/game.js';
import { Session } from '../../core/session.js';
import type { WebGame } from '../shell/games.js';
import { notify } from '../shell/notices.js';
import { Query } from '../shell/query.js';
import { pin, type Route, route } from '../shell/router.js';
import { problemsOf } from '../shell/transfer.js';
import { Keeper } from './keeper.js';
import { type Card, listCards, readSave, removeSave } from './shelf.js';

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
  const cards = (await listCards()).filter((card) => card.game === game.kind.name);
  const shown = cards.find(({ id }) => id === at.gameId);
  const linked = !shown && query.hasAny(game.parameters) ? game.fromLink(query) : undefined;
  const fits = (link: string): boolean =>
    linked ? link === game.linkOf(linked) : (game.resumes?.(query, link) ?? true);
  const card = shown ?? cards.find(({ finished, link }) => !finished && fits(link));
  const stored = card && (await reopen(game, card));

  const session = stored?.session ?? new Session(linked ?? game.fromLink(query));
  const keeper = new Keeper(game, session, stored?.card);
  if (route.value === at) pin(game.linkOf(session.game), keeper.id);
  for (const old of cards.filter(({ finished }) => finished).slice(FINISHED_GAMES_KEPT)) {
    if (old !== card) void removeSave(old.id);
  }
  return session;
}

async function reopen<G extends Game>(
  game: WebGame<G>,
  { id, title }: Card,
): Promise<{ session: Session<G>; card: Card } | undefined> {
  const stored = await readSave(id);
  try {
    return stored && { session: Session.open(game.kind, stored.text), card: stored.card };
  } catch (error) {
    notify(`"${title}" can't be opened (${problemsOf(error)[0]}) It stays under Saved games, and here is a new game.`);
    return undefined;
  }
}
