import { Coach } from '../core/coach/coach.js';
import { InputError } from '../core/errors.js';
import type { Puzzle } from '../core/puzzle.js';
import { capitalize } from '../core/text.js';
import { cavesKit } from '../games/caves/kit.js';
import { tunnelKit } from '../games/tunnel/kit.js';

export function coachFor(game: string): Pick<Coach<Puzzle>, 'par' | 'hint' | 'review'> {
  if (game === cavesKit.kind.name) return new Coach(cavesKit);
  if (game === tunnelKit.kind.name) return new Coach(tunnelKit);
  throw new InputError(`this is a ${capitalize(game)} save. Only Caves and Tunnel have reviews.`);
}
