import { type Place, samePlace } from '../../../games/caves/rules/directions.js';

export interface Thing {
  readonly id: number;
  readonly at: Place;
}

/** Updates the positions of things such as boulders. A thing that left its cave is matched to a newly filled cave. */
export function followThings(before: readonly Thing[], places: readonly Place[]): Thing[] {
  const arrived = places.filter((place) => !before.some(({ at }) => samePlace(at, place)));
  const kept = before.flatMap(({ id, at }) => {
    const now = places.find((place) => samePlace(at, place)) ?? arrived.shift();
    return now ? { id, at: now } : [];
  });
  const firstFree = (before.at(-1)?.id ?? 0) + 1;
  return [...kept, ...arrived.map((at, index) => ({ id: firstFree + index, at }))];
}
