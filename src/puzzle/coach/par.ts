import type { Solution } from '../solver.js';
import type { Outlook } from './outlook.js';
import type { Par } from './review.js';

export function parOf({ status, plan }: Solution): Par {
  return { moves: plan?.length ?? null, proven: status === 'optimal' || status === 'unwinnable' };
}

/** If nothing is hidden, the search before the first move has already found par. */
export function parFrom(opening: Outlook): Par {
  return { moves: opening.plan.length || null, proven: opening.proven };
}
