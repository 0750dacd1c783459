import type { Stop } from '../model/campaign-view.js';
import type { KnightsEvent } from '../model/events.js';
import { partyOf } from '../model/lookup.js';
import type { KnightsView } from '../model/rules.js';
import { ROUNDS_AN_ORDER } from './constants.js';
import { inDanger, mayFlee, roadInHand } from './situation.js';

/**
 * Returns the reasons why a battle waits for the player, given the last move's events. Outside a battle there are none.
 */
export function stopsOf(events: readonly KnightsEvent[], state: KnightsView): Stop[] {
  const { status, campaign, monsters } = state;
  if (!campaign || status !== 'battle') return [];
  const rounds = [...new Set(events.flatMap((event) => (event.type === 'attack' ? event.round : [])))];
  const mayAim = monsters.filter(({ hp }) => hp > 0).length > 1;

  const stops = events.flatMap((event): Stop[] => {
    if (event.type === 'battle' && rounds.length === 0) return [{ reason: 'first-round' }];
    if (event.type === 'monster-fell' && mayAim) return [{ reason: 'monster-fell', monster: event.monster }];
    if (event.type === 'knight-fell' && mayFlee(roadInHand(campaign)))
      return [{ reason: 'knight-fell', knight: event.knight }];
    return [];
  });
  if (rounds.length === ROUNDS_AN_ORDER) stops.push({ reason: 'long-battle' });
  const endangered = partyOf(state).filter((knight) => inDanger(knight, monsters));
  return [...stops, ...endangered.map(({ id }): Stop => ({ reason: 'danger', knight: id }))];
}
