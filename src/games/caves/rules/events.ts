import type { CaveKind } from './cave.js';
import type { Direction, Place } from './directions.js';

/** An event says what happened to a member. `member` is that member's letter. A move usually begins with `stepped`. */
export type CavesEvent = { readonly member: string } & (
  | { readonly type: 'stepped'; readonly direction: Direction; readonly from: Place; readonly to: Place }
  | { readonly type: 'cleared'; readonly at: Place; readonly obstacle: 'rock' | 'pit' }
  | { readonly type: 'marked'; readonly at: Place }
  | { readonly type: 'teleported'; readonly at: Place; readonly to: Place }
  | { readonly type: 'pressed'; readonly at: Place }
  | { readonly type: 'pushed'; readonly at: Place; readonly to: Place; readonly onto: CaveKind }
  | { readonly type: 'jumped'; readonly at: Place; readonly to: Place; readonly swapped: string | null }
  // In a `fell` event, `into` names the terrain that removed the member. It is left out for an ordinary pit.
  | { readonly type: 'fell'; readonly at: Place; readonly fatal: boolean; readonly into?: string }
  // A mod reports its own effects with `acted`. `text` is shown after the member's name: "slides on the ice".
  | { readonly type: 'acted'; readonly text: string }
  | { readonly type: 'won'; readonly at: Place }
);

/** Lists every type of event. If `interrupts` is true, the event ends a command of several steps early. */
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

/** An event is unsafe if a member is lost or is teleported at random. A "safe win" has no such event. */
export function isUnsafe({ type }: CavesEvent): boolean {
  return type === 'fell' || type === 'teleported';
}
