import type { JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { type Place, placesOf, samePlace } from '../../../games/caves/rules/directions.js';
import { Rules } from '../board/rules.js';
import { Spot } from '../board/spot.js';
import { Tile } from '../terrain/pictures.js';

interface Thing {
  readonly id: number;
  readonly at: Place;
}

/** Draws whatever lies on the ground and can move, such as boulders. */
export function LooseThings({ board }: { board: readonly string[] }): JSX.Element {
  const kinds = Object.entries(useContext(Rules).terrain).filter(([, { loose }]) => loose);
  const things = useRef<Record<string, readonly Thing[]>>({});
  const spots = kinds.flatMap(([kind, { sign }]) => {
    things.current[kind] = followThings(things.current[kind] ?? [], placesOf(board, sign));
    return things.current[kind].map(({ id, at }) => (
      <Spot key={`${kind} ${id}`} at={at} slides>
        <Tile kind={kind} />
      </Spot>
    ));
  });
  return <>{spots}</>;
}

/** A board does not say which boulder is which. So a thing that has left its place is matched with a newly taken place. */
export function followThings(before: readonly Thing[], places: readonly Place[]): Thing[] {
  const arrived = places.filter((place) => !before.some(({ at }) => samePlace(at, place)));
  const kept = before.flatMap(({ id, at }) => {
    const now = places.find((place) => samePlace(at, place)) ?? arrived.shift();
    return now ? { id, at: now } : [];
  });
  const firstFree = (before.at(-1)?.id ?? 0) + 1;
  return [...kept, ...arrived.map((at, index) => ({ id: firstFree + index, at }))];
}
