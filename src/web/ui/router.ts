import { type Signal, signal } from '@preact/signals';

/** Says which screen is shown. It comes from the URL's part after `#`, so the app works in any folder on any server. */
export interface Route {
  readonly path: string;
  /** In `#/caves/levels`, the path is `caves` and the page is `levels`. */
  readonly page: string;
  readonly query: URLSearchParams;
  /** The id of the stored game on screen. It is kept in the browser's history, so that a reload opens the same game. */
  readonly gameId: string | undefined;
  /** This number differs for every visit, even to the same address. */
  readonly visit: number;
}

let visits = 0;

function read(visit = visits++): Route {
  const [, path = '', page = '', query = ''] = /^#?\/?([^?/]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { path, page, query: new URLSearchParams(query), gameId: history.state?.gameId, visit };
}

export const route: Signal<Route> = signal(read());

addEventListener('popstate', () => {
  route.value = read();
});

export function hashOf(path: string, query: Readonly<Record<string, string | number | undefined>> = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length > 0 ? `#/${path}?${new URLSearchParams(given)}` : `#/${path}`;
}

/** Returns the parameters of an address that `hashOf` made. */
export function parametersOf(link: string): URLSearchParams {
  return new URLSearchParams(link.split('?')[1]);
}

/**
 * Returns the full URL of a link, for showing and sharing. It escapes `*`, `_` and final punctuation, because chat
 * programs treat `*` and `_` as formatting, and cut punctuation off the end. The link's meaning does not change.
 */
export function addressOf(hash: string): string {
  const escaped = (sign: string): string =>
    sign === '+' ? '%20' : `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return new URL(hash.replace(/[*_]|[.+-]$/g, escaped), location.href).href;
}

export function go(hash: string, gameId?: string): void {
  history.pushState({ gameId }, '', addressOf(hash));
  route.value = read();
}

/** Reads the route from the address bar again. It differs from `route` if `pin` has changed the address. */
export function here(): Route {
  return read(route.peek().visit);
}

/** Changes the address to match what is on screen, without opening the screen again. */
export function pin(hash: string, gameId?: string): void {
  history.replaceState({ gameId }, '', addressOf(hash));
}
