import { DEFAULT_LORD } from '../../expedition/model/constants.js';
import type { ExpeditionSetup } from '../../expedition/model/setup.js';
import { Expedition } from '../../expedition/rules/expedition.js';
import { anySeed, type Query } from '../ui/query.js';
import { hashOf } from '../ui/router.js';

export const PARAMETERS = ['seed', 'daily', 'lord'];

/** Throws `InputError`. */
export function gameOfLink(query: Query): Expedition {
  const daily = query.daily();
  return Expedition.start(daily ? { daily } : { seed: query.text('seed') ?? anySeed(), lord: query.number('lord') });
}

/** A game from the player's own files has a title, and no link can start it. */
export function linkOf({ daily, seed, lord, title }: ExpeditionSetup): string {
  if (title) return hashOf('expedition');
  return hashOf('expedition', daily ? { daily } : { lord: lord === DEFAULT_LORD ? undefined : lord, seed });
}
