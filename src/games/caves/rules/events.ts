import type { CaveKind } from './cave.js';
import type { Direction, Place } from './directions.js';

/** An event tells what happened to a member, who is named by letter. A move's first event is usually `stepped`. */
export type CavesEvent = { readonly member: string } & (
  | { readonly type: 'stepped'; readonly direction: Direction; readonly from: Place; readonly to: Place }
  | { readonly type: 'cleared'; readonly at: Place; readonly obstacle: 'rock' | 'pit' }
  | { readonly type: 'marked'; readonly at: Place }
  | { readonly type: 'teleported'; readonly at: Place; readonly to: Place }
  | { readonly type: 'pressed'; readonly at: Place }
  | { readonly type: 'pushed'; readonly at: Place; readonly to: Place; readonly onto: CaveKind }
  | { readonly type: 'jumped'; readonly at: Place; readonly to: Place; readonly swapped: string | null }
  // `into` names the terrain that the member was lost in, unless it was a pit.
  | { readonly type: 'fell'; readonly at: Place; readonly fatal: boolean; readonly into?: string }
  // A mod uses this event to tell of its own effects. The text follows the member's name: "slides on the ice".
  | { readonly type: 'acted'; readonly text: string }
  | { readonly type: 'won'; readonly at: Place }
);

/** This table lists every type of event. An event that interrupts ends a run of steps, so that the player can think. */
export const EVENT_TYPES: Readonly<Record<CavesEvent['type'], { readonly interrupts: boolean }>> = {
  stepped: { interrupts: false },
  cleared: { interrupts: false },
  marked: { interrupts: true },
  teleported: { interrupts: true },
  pressed: { interrupts: false },
  pushed: { interrupts: false },
  jumped: { interrupts: false },
  fell: { interrupts: true },
  acted: { interrupts: false },
  won: { interrupts: true },
};

export const WORK = { rock: 'clears the rock', pit: 'fills the pit' } as const;

/** A safe win has no unsafe event: nobody is lost, and nothing is left to chance. */
export function isUnsafe({ type }: CavesEvent): boolean {
  return type === 'fell' || type === 'teleported';
}
