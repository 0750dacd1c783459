import { InputError } from '../core/errors.js';
import { capitalize } from '../core/text/format.js';
import { cavesDefinition } from '../games/caves/definition.js';
import { tunnelDefinition } from '../games/tunnel/definition.js';
import { Coach } from '../puzzle/coach/coach.js';
import type { Puzzle } from '../puzzle/definition.js';

export function coachFor(game: string): Pick<Coach<Puzzle>, 'par' | 'hint' | 'review'> {
  if (game === cavesDefinition.kind.name) return new Coach(cavesDefinition);
  if (game === tunnelDefinition.kind.name) return new Coach(tunnelDefinition);
  throw new InputError(`this is a ${capitalize(game)} save. Only Caves and Tunnel have reviews.`);
}
