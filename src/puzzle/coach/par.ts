import type { Solution } from '../solver.js';
import type { Par } from './review.js';

export function parOf({ status, plan }: Solution): Par {
  return { moves: plan?.length ?? null, proven: status === 'optimal' || status === 'unwinnable' };
}
