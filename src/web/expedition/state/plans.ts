// A save holds the moves, but not what the player was about to do. The tab keeps that, so that it outlasts a reload.

import * as v from 'valibot';
import type { PlayState } from '../../../core/controller.js';
import { fingerprintOf, parseJSON } from '../../../core/save.js';
import type { Expedition } from '../../../expedition/rules/expedition.js';
import { readLocal, writeLocal } from '../../ui/local.js';

const KEY = 'underhall/expedition-plans';

interface Plans {
  /** The member whom the arrows move. */
  readonly chosen?: string | undefined;
  /** In a tunnel, the order that is being weighed. */
  readonly order?: string | undefined;
}

const storedSchema = v.object({ moment: v.string(), chosen: v.string(), order: v.optional(v.string()) });

export function keepPlans({ title, view, chosen }: PlayState<Expedition>, order: string | undefined): void {
  writeLocal(KEY, JSON.stringify({ moment: fingerprintOf([title, view]), chosen, order }), 'sessionStorage');
}

/** The plans that were made at this very moment of this descent, or none. */
export function keptPlans({ title, view }: PlayState<Expedition>): Plans {
  const stored = parseJSON(readLocal(KEY, 'sessionStorage') ?? '');
  return v.is(storedSchema, stored) && stored.moment === fingerprintOf([title, view]) ? stored : {};
}
