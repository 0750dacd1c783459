// A save holds the game, not the battle report on screen. This keeps that for the tab, so that a reload shows it again.

import { fingerprint } from '../../../core/dice.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import { partyOf } from '../../../games/knights/model/lookup.js';
import type { KnightsView } from '../../../games/knights/model/rules.js';
import { readLocal, writeLocal } from '../../ui/local.js';

const KEY = 'underhall/knights-events';

/** Tells one moment of one game from any other, without going through a roster of thousands. */
function momentOf(state: KnightsView): string {
  return fingerprint(JSON.stringify([history.state?.gameId, { ...state, knights: partyOf(state) }]));
}

export function keepEvents(events: readonly KnightsEvent[], state: KnightsView): void {
  // With storage full or forbidden, a reload shows the game without its last report.
  writeLocal(KEY, JSON.stringify({ version: 1, moment: momentOf(state), events }), 'sessionStorage');
}

/** The events that led to this very moment, or none. */
export function keptEvents(state: KnightsView): readonly KnightsEvent[] {
  try {
    const { version, moment, events } = JSON.parse(readLocal(KEY, 'sessionStorage') ?? '{}');
    return version === 1 && moment === momentOf(state) ? events : [];
  } catch {
    return [];
  }
}
