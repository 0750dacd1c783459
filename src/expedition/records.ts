import type { ExpeditionSetup } from './model/setup.js';

/** Returns the key under which a game's best result is stored. A game with a mod or custom CSV files has no key. */
export function keyOf(setup: Pick<ExpeditionSetup, 'daily' | 'lord' | 'title' | 'mod'>): string | undefined {
  const { daily, lord, title, mod } = setup;
  if (title || mod) return undefined;
  return daily ? `expedition daily ${daily}` : `expedition lord ${lord}`;
}
