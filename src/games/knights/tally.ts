import type { KnightsEvent } from './events.js';

/** What one knight did in a stretch of fighting. */
export interface Deeds {
  dealt: number;
  taken: number;
  felled: number;
  xp: number;
  fell: boolean;
}

export function deedsOf(id: number, events: readonly KnightsEvent[]): Deeds {
  const deeds: Deeds = { dealt: 0, taken: 0, felled: 0, xp: 0, fell: false };
  for (const event of events) {
    if (event.type === 'monster-fell' && event.rewarded.includes(id)) deeds.xp++;
    if (!('knight' in event) || event.knight !== id) continue;
    if (event.type === 'attack') deeds[event.by === 'knight' ? 'dealt' : 'taken'] += event.damage;
    if (event.type === 'monster-fell') deeds.felled++;
    if (event.type === 'knight-fell') deeds.fell = true;
  }
  return deeds;
}

export function totalXp(knights: readonly { readonly xp: number }[]): number {
  return knights.reduce((total, { xp }) => total + xp, 0);
}
