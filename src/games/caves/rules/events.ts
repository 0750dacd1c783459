import type { Direction, Place } from './directions.js';
import type { CaveKind } from './terrain.js';

/** Something that happened to a member, who is named by his letter. Unless a mod says otherwise, a move begins with `stepped`. */
export type CavesEvent = { readonly member: string } & (
  | { readonly type: 'stepped'; readonly direction: Direction; readonly from: Place; readonly to: Place }
  | { readonly type: 'cleared'; readonly at: Place; readonly obstacle: 'rock' | 'pit' }
  | { readonly type: 'marked'; readonly at: Place }
  | { readonly type: 'teleported'; readonly at: Place; readonly to: Place }
  | { readonly type: 'pressed'; readonly at: Place }
  | { readonly type: 'pushed'; readonly at: Place; readonly to: Place; readonly onto: CaveKind }
  | { readonly type: 'jumped'; readonly at: Place; readonly to: Place; readonly swapped: string | null }
  // `into` names the terrain, if it is no pit.
  | { readonly type: 'fell'; readonly at: Place; readonly fatal: boolean; readonly into?: string }
  // Whatever a mod has to tell. The text follows the member's name: "slides on the ice".
  | { readonly type: 'acted'; readonly text: string }
  | { readonly type: 'won'; readonly at: Place }
);

/** Whether each ends a run of steps, so that the player can think again. */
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

/** What a helper does to each obstacle. */
export const WORK = { rock: 'clears the rock', pit: 'fills the pit' } as const;

/** A safe win has no such event: nobody is lost, and nothing is left to chance. */
export function isUnsafe({ type }: CavesEvent): boolean {
  return type === 'fell' || type === 'teleported';
}
