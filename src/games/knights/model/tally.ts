import type { KnightsEvent } from './events.js';

/** A Tally adds up what one knight did in some events. `dealt` and `taken` are damage, and `felled` counts monsters. */
export interface Tally {
  dealt: number;
  taken: number;
  felled: number;
  xp: number;
  fell: boolean;
}

export function tallyOf(id: number, events: readonly KnightsEvent[]): Tally {
  const tally: Tally = { dealt: 0, taken: 0, felled: 0, xp: 0, fell: false };
  for (const event of events) {
    if (event.type === 'monster-fell' && event.rewarded.includes(id)) tally.xp++;
    if (!('knight' in event) || event.knight !== id) continue;
    if (event.type === 'attack') tally[event.by === 'knight' ? 'dealt' : 'taken'] += event.damage;
    if (event.type === 'monster-fell') tally.felled++;
    if (event.type === 'knight-fell') tally.fell = true;
  }
  return tally;
}

export function totalXp(knights: readonly { readonly xp: number }[]): number {
  return knights.reduce((total, { xp }) => total + xp, 0);
}
