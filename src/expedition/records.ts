import type { ExpeditionSetup } from './model/setup.js';

/** Returns the key under which a descent's best result is kept. A descent with a mod or with other files has none. */
export function keyOf(setup: Pick<ExpeditionSetup, 'daily' | 'lord' | 'title' | 'mod'>): string | undefined {
  const { daily, lord, title, mod } = setup;
  if (title || mod) return undefined;
  return daily ? `expedition daily ${daily}` : `expedition lord ${lord}`;
}
