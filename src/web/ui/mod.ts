import { type Signal, signal } from '@preact/signals';
import type { Mod } from '../../catalog.js';
import { parametersOf } from './router.js';

export interface WebMod {
  readonly mod: Mod;
  /** The games that it adds to. The others are played as usual. */
  readonly games: readonly string[];
  readonly address: string;
  /** Words an error with the mod's file and line. */
  blame(error: unknown): string;
}

/** The mod of `underhall web --mod`. It is set before any game is loaded, and never changes. */
export const webMod: Signal<WebMod | undefined> = signal();

export function modFor(game: string): Mod | undefined {
  const loaded = webMod.peek();
  return loaded?.games.includes(game) ? loaded.mod : undefined;
}

/** The name of the mod that a game's link was made with. A link only names one: it never loads it. */
export function modOfLink(link: string): string | undefined {
  return parametersOf(link).get('mod') ?? undefined;
}
