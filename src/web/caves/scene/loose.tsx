import type { JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import type { CaveKind } from '../../../games/caves/rules/cave.js';
import { type Place, placesOf, samePlace } from '../../../games/caves/rules/directions.js';
import { Rules } from '../board/rules.js';
import { Spot } from '../board/spot.js';
import { Tile } from '../terrain/pictures.js';

interface Thing {
  readonly id: number;
  readonly at: Place;
}

/** Whatever lies on the ground and can move, such as boulders. */
export function LooseThings({ board }: { board: readonly string[] }): JSX.Element {
  return (
    <>
      {Object.entries(useContext(Rules).terrain).map(
        ([kind, { loose, sign }]) => loose && <Things key={kind} kind={kind} places={placesOf(board, sign)} />,
      )}
    </>
  );
}

function Things({ kind, places }: { kind: CaveKind; places: readonly Place[] }): JSX.Element {
  const things = useRef<readonly Thing[]>([]);
  things.current = follow(things.current, places);
  return (
    <>
      {things.current.map(({ id, at }) => (
        <Spot key={id} at={at} class="loose">
          <Tile kind={kind} />
        </Spot>
      ))}
    </>
  );
}

/** A view does not say which is which. One that has left its place is taken to be one that has arrived, and so slides. */
function follow(before: readonly Thing[], places: readonly Place[]): Thing[] {
  const arrived = places.filter((place) => !before.some(({ at }) => samePlace(at, place)));
  const kept = before.flatMap(({ id, at }) => {
    const now = places.find((place) => samePlace(at, place)) ?? arrived.shift();
    return now ? { id, at: now } : [];
  });
  const firstFree = (before.at(-1)?.id ?? 0) + 1;
  return [...kept, ...arrived.map((at, index) => ({ id: firstFree + index, at }))];
}
