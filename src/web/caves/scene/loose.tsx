import type { JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { placesOf } from '../../../games/caves/rules/directions.js';
import { Rules } from '../board/rules.js';
import { Spot } from '../board/spot.js';
import { Tile } from '../terrain/pictures.js';
import { followThings, type Thing } from './things.js';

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
