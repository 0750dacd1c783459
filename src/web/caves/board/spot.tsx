import type { ComponentChildren, JSX } from 'preact';
import type { Place } from '../../../games/caves/rules/directions.js';

interface SpotProps {
  at: Place;
  class: string;
  children?: ComponentChildren;
}

/** Something that covers one cave. */
export function Spot({ at, class: name, children }: SpotProps): JSX.Element {
  return (
    <div class={`spot ${name}`} style={{ '--row': at.row, '--column': at.column }}>
      {children}
    </div>
  );
}
