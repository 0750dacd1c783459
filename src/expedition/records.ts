import type { ExpeditionSetup } from './model/setup.js';

/** A descent's key in the records. One with a mod or with files of the player's own has none. */
export function keyOf({
  daily,
  lord,
  title,
  mod,
}: Pick<ExpeditionSetup, 'daily' | 'lord' | 'title' | 'mod'>): string | undefined {
  if (title || mod) return undefined;
  return daily ? `expedition daily ${daily}` : `expedition lord ${lord}`;
}
