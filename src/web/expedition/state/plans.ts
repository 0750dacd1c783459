// A save holds the moves, but not what the player was about to do. The tab keeps that, so that it outlasts a reload.

import * as v from 'valibot';
import { fingerprintOf, parseJSON } from '../../../core/save.js';
import type { ExpeditionController } from '../../../expedition/controller.js';
import type { ExpeditionView } from '../../../expedition/model/view.js';
import { readLocal, writeLocal } from '../../ui/local.js';

const KEY = 'underhall/expedition-plans';

interface Plans {
  /** The member whom the arrows move. */
  readonly chosen?: string | undefined;
  /** In a tunnel, the order that is being weighed. */
  readonly order?: string | undefined;
}

const storedSchema = v.object({ moment: v.string(), chosen: v.string(), order: v.optional(v.string()) });

export function keepPlans({ title }: ExpeditionController, view: ExpeditionView, plans: Plans): void {
  writeLocal(KEY, JSON.stringify({ moment: fingerprintOf([title, view]), ...plans }), 'sessionStorage');
}

/** The plans that were made at this very moment of this descent, or none. */
export function keptPlans({ title, view }: ExpeditionController): Plans {
  const stored = parseJSON(readLocal(KEY, 'sessionStorage') ?? '');
  return v.is(storedSchema, stored) && stored.moment === fingerprintOf([title, view]) ? stored : {};
}
