import type { ExpeditionSetup } from './model/setup.js';

/** Returns the key under which a descent's best result is kept. A descent with a mod or with other files has none. */
export function keyOf({
  daily,
  lord,
  title,
  mod,
}: Pick<ExpeditionSetup, 'daily' | 'lord' | 'title' | 'mod'>): string | undefined {
  if (title || mod) return undefined;
  return daily ? `expedition daily ${daily}` : `expedition lord ${lord}`;
}
