import './room.css';
import type { ComponentChildren, JSX } from 'preact';
import { Wall } from '../scene/wall.js';
import { Candles } from '../scenery/candles.js';

const WALL = <Wall />;

/** A table in the hall, with the children on its cloth and `behind` at its far side. */
export function CardRoom({
  behind,
  children,
}: {
  behind: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="table card-room">
      <div class="behind">
        {WALL}
        <Candles />
        {behind}
        <Candles />
      </div>
      <div class="tabletop">{children}</div>
    </div>
  );
}
