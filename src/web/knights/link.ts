import type { KnightsOrigin } from '../../games/knights/snapshot.js';
import { hashOf } from '../shell/router.js';

/** A game from the player's own files has a title, and no link can start it. */
export function linkOf({ seed, title }: KnightsOrigin): string {
  return hashOf('knights', title ? {} : { seed });
}
