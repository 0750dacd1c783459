import type { Decks } from '../model/game-data.js';
import { partyOf } from '../model/lookup.js';
import type { KnightsView } from '../model/rules.js';
import type { Matchup } from '../odds/estimate.js';

/** What the party faces next. On a quest, its attributes already include its fortunes. */
export function nextBattle(state: KnightsView, { monsters, fortunes }: Decks): Matchup | undefined {
  if (state.party.length === 0) return undefined;
  return { party: partyOf(state), monsters, fortunes: state.status === 'camp' ? fortunes : undefined };
}
