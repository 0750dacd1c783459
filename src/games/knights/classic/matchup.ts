import type { Decks } from '../model/game-data.js';
import { partyOf } from '../model/lookup.js';
import type { KnightsView } from '../model/rules.js';
import type { Matchup } from '../odds/estimate.js';

/** Returns the party and what it may meet next. In camp, the knights have still to draw their fortunes. */
export function nextBattle(state: KnightsView, { monsters, fortunes }: Decks): Matchup | undefined {
  if (state.party.length === 0) return undefined;
  return { party: partyOf(state), monsters, fortunes: state.status === 'camp' ? fortunes : undefined };
}
