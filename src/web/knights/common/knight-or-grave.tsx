import type { JSX } from 'preact';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { Grave } from '../scenery/grave.js';
import { Portrait } from './cards.js';

export function KnightOrGrave({ of }: { of: KnightView }): JSX.Element {
  if (of.hp > 0) return <Portrait of={of} />;
  return (
    <span class="portrait">
      <Grave />
    </span>
  );
}
