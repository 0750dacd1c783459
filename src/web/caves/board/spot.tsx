import type { ComponentChildren, JSX } from 'preact';
import type { Place } from '../../../games/caves/rules/directions.js';

interface SpotProps {
  at: Place;
  class: string;
  children?: ComponentChildren;
}

/** Something that covers one cave. It is not placed by custom properties, as a step would restyle all that inherits them. */
export function Spot({ at, class: name, children }: SpotProps): JSX.Element {
  return (
    <div class={`spot ${name}`} style={{ translate: `${100 * at.column}% ${100 * at.row}%` }}>
      {children}
    </div>
  );
}
