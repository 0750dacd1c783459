// A save holds the moves, but not the chosen member or the order that the player is trying out in a tunnel.
// These plans are stored for this tab, so that they are still there after a reload.

import * as v from 'valibot';
import type { PlayState } from '../../../core/controller.js';
import { fingerprintOf, parseJSON } from '../../../core/save.js';
import type { Expedition } from '../../../expedition/rules/expedition.js';
import { readLocal, writeLocal } from '../../ui/local.js';

const KEY = 'underhall/expedition-plans';

const storedSchema = v.object({ moment: v.string(), chosen: v.string(), order: v.optional(v.string()) });

export function keepPlans({ title, view, chosen }: PlayState<Expedition>, order: string | undefined): void {
  writeLocal(KEY, JSON.stringify({ moment: fingerprintOf([title, view]), chosen, order }), 'sessionStorage');
}

/** Returns the stored plans, if they were made in this same position of this same descent. */
export function keptPlans({ title, view }: PlayState<Expedition>): { chosen?: string; order?: string } {
  const stored = parseJSON(readLocal(KEY, 'sessionStorage') ?? '');
  return v.is(storedSchema, stored) && stored.moment === fingerprintOf([title, view]) ? stored : {};
}
