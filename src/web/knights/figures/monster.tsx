import type { JSX } from 'preact';
import type { MobView } from '../../../games/knights/model/mob.js';
import { Flat, GOLD, oval, Patch } from '../../art/drawing.js';
import { bodyOf } from './bestiary.js';

/** A `lord` wears a crown. */
export function MonsterFigure({
  monster,
  lord,
  class: extra = '',
}: {
  monster: MobView;
  lord?: boolean;
  class?: string;
}): JSX.Element {
  const { draw: Drawing, hide, size, brow } = bodyOf(monster);
  // A large monster is shown large, so its outline is drawn finer to match its neighbours'.
  const style = { '--hide': hide, '--outline': `${5 / Math.sqrt(size)}px` };
  return (
    <svg class={`figure ${extra}`} viewBox="0 0 100 100" aria-hidden="true" style={style}>
      <Drawing />
      {lord && (
        <g transform={`translate(${brow.join(' ')})`}>
          <Flat d="M-9 2L-12-11L-5-6L0-14L5-6L12-11L9 2Z" tone={GOLD} />
          <Patch d={oval(0, -3, 2.2)} tone="var(--red-54)" />
        </g>
      )}
    </svg>
  );
}
