import type { Origin } from '../../core/puzzle.js';
import { hashOf } from '../shell/router.js';

/** A game from the player's own files has a title, and no link can start it. */
export function linkOf({ seed, title }: Origin): string {
  return hashOf('knights', title ? {} : { seed });
}
