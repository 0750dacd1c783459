// A save holds the game, but not the battle report that is on screen. This file keeps the report's events in the
// tab's own storage, so that a reload shows the report again.

import { fingerprint } from '../../../core/dice.js';
import type { KnightsEvent } from '../../../games/knights/model/events.js';
import { type KnightsView, partyOf } from '../../../games/knights/model/rules.js';
import { readLocal, writeLocal } from '../../ui/local.js';

const KEY = 'underhall/knights-events';

/** Returns a fingerprint of this moment of this game. It leaves out the roster, which may hold thousands of knights. */
function momentOf(state: KnightsView): string {
  return fingerprint(JSON.stringify([history.state?.gameId, { ...state, knights: partyOf(state) }]));
}

export function keepEvents(events: readonly KnightsEvent[], state: KnightsView): void {
  // If the storage is full or forbidden, a reload shows the game without its last report.
  writeLocal(KEY, JSON.stringify({ version: 1, moment: momentOf(state), events }), 'sessionStorage');
}

/** Returns the kept events if they led to exactly this state, and otherwise an empty list. */
export function keptEvents(state: KnightsView): readonly KnightsEvent[] {
  try {
    const { version, moment, events } = JSON.parse(readLocal(KEY, 'sessionStorage') ?? '{}');
    return version === 1 && moment === momentOf(state) ? events : [];
  } catch {
    return [];
  }
}
