// Which obstacle the prover decides next.

import { bitOf, CLEARS, FAR, MEMBERS, type Member } from './packed-board.js';
import type { Relaxation } from './relaxation.js';
import { MAX_STOPS } from './tour.js';
import { detourOf } from './walk.js';

/** An obstacle to branch on, and the least that each branch adds to the bound. */
export interface Branching {
  readonly cave: number;
  readonly ifRequired: number;
  readonly ifForbidden: number;
}

/** The undecided obstacles that one of the three walks needs another member to clear. */
export function crossings(relaxation: Relaxation): number[] {
  const { walks, ground, board } = relaxation;
  return MEMBERS.flatMap((member) => {
    const path = walks[member].path(ground);
    board.meter.spend(2 + (path.length >> 1));
    return path.filter((cave) => relaxation.isUndecided(cave) && ground[cave] !== CLEARS[member]);
  });
}

/** Of the obstacles that their clearer's tour has room for: one that must be opened, or else the one that lifts both branches most. */
export function chooseBranch(
  relaxation: Relaxation,
  obstacles: readonly number[],
  spare: number,
): Branching | undefined {
  const open = obstacles.filter((cave) => relaxation.tourFor(cave).stops.length < MAX_STOPS);
  if (open.length === 0) return undefined;
  const waysRound = MEMBERS.map((member) => waysRoundFor(relaxation, member));
  const worth = ({ ifRequired, ifForbidden }: Branching): number =>
    ifForbidden > spare ? FAR + ifRequired : (1 + ifRequired) * (1 + ifForbidden);
  return open
    .map((cave) => ({
      cave,
      ifRequired: detourOf(relaxation.tourFor(cave), cave),
      ifForbidden: waysRound.reduce((sum, wayRound) => sum + wayRound(cave), 0),
    }))
    .reduce((best, each) => (worth(each) > worth(best) ? each : best));
}

/** What it costs a member at least to keep out of a cave: he must then pass another one of its layer. */
function waysRoundFor({ walks, access, board }: Relaxation, member: Member): (cave: number) => number {
  const walk = walks[member];
  const { caves, layers, depth } = walk;
  const nearest = new Int16Array(depth);
  const [least, next] = [new Int16Array(depth).fill(FAR), new Int16Array(depth).fill(FAR)];
  for (let index = 0; depth > 0 && index < caves.length; index++) {
    const cave = caves[index] as number;
    const layer = layers[cave] as number;
    if (layer >= depth || !((access[cave] as number) & bitOf(member))) continue;
    const detour = detourOf(walk, cave);
    next[layer] = Math.min(next[layer] as number, Math.max(detour, least[layer] as number));
    if (detour < (least[layer] as number)) [least[layer], nearest[layer]] = [detour, cave];
  }
  board.meter.spend(2 + (caves.length >> 3));
  return (cave) =>
    depth > 0 && nearest[layers[cave] as number] === cave ? (next[layers[cave] as number] as number) : 0;
}
