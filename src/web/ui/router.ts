import { type Signal, signal } from '@preact/signals';

/** Where the player is. Only the part after `#` is used, so the app works from any folder of any host. */
export interface Route {
  readonly path: string;
  /** The second part of the path: `levels` in `#/caves/levels`. */
  readonly page: string;
  readonly query: URLSearchParams;
  /** The stored game that this history entry was showing, so that a reload finds that very one. */
  readonly gameId: string | undefined;
  /** Differs for every visit, even to the same address. */
  readonly visit: number;
}

let visits = 0;

function read(visit = visits++): Route {
  const [, path = '', page = '', query = ''] = /^#?\/?([^?/]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const gameId: unknown = history.state?.gameId;
  return {
    path,
    page,
    query: new URLSearchParams(query),
    gameId: typeof gameId === 'string' ? gameId : undefined,
    visit,
  };
}

export const route: Signal<Route> = signal(read());

addEventListener('popstate', () => {
  route.value = read();
});

export function hashOf(path: string, query: Readonly<Record<string, string | number | undefined>> = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length > 0 ? `#/${path}?${new URLSearchParams(given)}` : `#/${path}`;
}

/** The parameters of an address that `hashOf` made. */
export function parametersOf(link: string): URLSearchParams {
  return new URLSearchParams(link.split('?')[1]);
}

/**
 * The whole address of a link, as it is shown and shared. Chat programs cut punctuation off the end of an address, and
 * take `*` and `_` for bold and italics, so those are escaped. The link means the same either way.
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

/** The present visit as its address stands now, which `pin` may have changed. */
export function here(): Route {
  return read(route.peek().visit);
}

/** Makes the address name what is on screen, without opening it again. */
export function pin(hash: string, gameId?: string): void {
  history.replaceState({ gameId }, '', addressOf(hash));
}
