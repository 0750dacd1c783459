import type { Records } from '../core/storage/records.js';
import { MAX_LORD } from '../games/knights/model/attributes.js';
import { LORDS } from './battle/lords.js';
import type { ExpeditionSetup } from './model/setup.js';
import type { ExpeditionView } from './model/view.js';

/** Returns the key under which a game's best result is stored. A game with a mod or custom CSV files has no key. */
export function keyOf(setup: Pick<ExpeditionSetup, 'daily' | 'lord' | 'title' | 'mod'>): string | undefined {
  const { daily, lord, title, mod } = setup;
  if (title || mod) return undefined;
  return daily ? `expedition daily ${daily}` : `expedition lord ${lord}`;
}

const keyOfLord = (name: string): string => `expedition fallen ${name}`;

/** Returns what a finished descent adds to the records: its result, and after a win, the lord who fell. */
export function recordsOf(setup: ExpeditionSetup, { status, moves, score, lord }: ExpeditionView): Records | undefined {
  const key = keyOf(setup);
  if (!key) return undefined;
  if (status === 'lost') return { [key]: { stars: 0, moves: null, score } };
  return status === 'won'
    ? { [key]: { stars: 1, moves, score }, [keyOfLord(lord.name)]: { stars: 1, moves: null } }
    : undefined;
}

/** Lists the rungs that have been won, from the lowest. A daily counts for no rung. */
export function rungsWon(records: Records): number[] {
  const rungs = Array.from({ length: MAX_LORD }, (_, index) => index + 1);
  return rungs.filter((lord) => records[keyOf({ lord }) ?? '']?.stars);
}

/** Returns the rung that Play opens: the one above the highest that has been won. A newcomer gets rung 1. */
export function nextRung(records: Records): number {
  return Math.min(MAX_LORD, (rungsWon(records).at(-1) ?? 0) + 1);
}

/** Lists every lord, and says whether the player has beaten him. */
export function lordsFallen(records: Records): { readonly name: string; readonly hasFallen: boolean }[] {
  return LORDS.map(({ name }) => ({ name, hasFallen: Boolean(records[keyOfLord(name)]?.stars) }));
}
