import { type Signal, signal } from '@preact/signals';
import type { Mod } from '../../catalog.js';
import { parametersOf } from './router.js';

export interface WebMod {
  readonly mod: Mod;
  /** The names of the games that the mod changes. */
  readonly games: readonly string[];
  readonly address: string;
  /** Describes an error, with the line of the mod's file that caused it. */
  blame(error: unknown): string;
}

/** This holds the mod of `underhall web --mod`. It is set before any game is loaded, and never changes. */
export const webMod: Signal<WebMod | undefined> = signal();

export function modFor(game: string): Mod | undefined {
  const loaded = webMod.peek();
  return loaded?.games.includes(game) ? loaded.mod : undefined;
}

/** Returns the name of the mod that a game's link was made with. Opening a link never loads a mod. */
export function modOfLink(link: string): string | undefined {
  return parametersOf(link).get('mod') ?? undefined;
}
