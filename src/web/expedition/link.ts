import { inFile } from '../../core/errors.js';
import type { ExpeditionMod } from '../../expedition/battle/trait-book.js';
import type { ExpeditionSetup } from '../../expedition/model/setup.js';
import { nextRung } from '../../expedition/records.js';
import { Expedition } from '../../expedition/rules/expedition.js';
import { DEFAULT_LORD } from '../../games/knights/model/attributes.js';
import { checkMod } from '../../mod-support/identity.js';
import { records } from '../storage/records.js';
import { modFor } from '../ui/mod.js';
import { anySeed, type Query } from '../ui/query.js';
import { hashOf } from '../ui/router.js';

export const mod: ExpeditionMod | undefined = modFor('expedition');

export const PARAMETERS = ['seed', 'daily', 'lord'];

/** Starts the Expedition game that a link describes. Throws `InputError` if the link is wrong. */
export function gameOfLink(query: Query): Expedition {
  const daily = query.daily();
  const named = query.text('mod');
  if (named) inFile('The link', () => checkMod(named, mod?.name));
  if (daily) return Expedition.start({ daily });
  const seed = query.text('seed');
  // A link with a seed must open the same game for everyone, so only a link without one goes by the player's records.
  const lord = query.number('lord') ?? (seed === undefined ? nextRung(records.value) : undefined);
  return Expedition.start({ seed: seed ?? anySeed(), lord }, mod);
}

/** A game with a `title` uses the player's CSV files, which a link can't hold, so its link gets no seed. */
export function linkOf({ daily, seed, lord, title, mod }: ExpeditionSetup): string {
  if (title) return hashOf('expedition', { mod });
  return hashOf('expedition', daily ? { daily } : { mod, lord: lord === DEFAULT_LORD ? undefined : lord, seed });
}
