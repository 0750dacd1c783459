import './hints.css';
import type { JSX } from 'preact';
import type { Side, TunnelMove } from '../../../games/tunnel/rules/mine-tunnel.js';
import { Icon } from '../../art/icon.js';
import { floorAt, type Layout, roofAt } from './scenery/layout.js';

export const ARROWS = { left: 'arrow-left', right: 'arrow-right', enter: 'arrow-up', leave: 'arrow-down' } as const;
/** Two trips through the cave, or one through a deep one. */
const MOVES_SHOWN = 10;

/** The hinted move, where it hides nobody: on the empty side of the ladder, or over the queue's heads. */
export function Pointer({ move, side, layout }: { move: TunnelMove; side: Side; layout: Layout }): JSX.Element {
  const x = { left: 95, middle: 0, right: -95 }[side];
  const y = side === 'middle' ? roofAt(layout, 0) - 20 : floorAt(layout, x) - 100;
  return (
    <span key={move} class="pointer" style={{ '--x': x, '--y': y }}>
      <Icon name={ARROWS[move]} />
    </span>
  );
}

/** The next moves of a line of play, in order. */
export function Line({ moves }: { moves: readonly TunnelMove[] }): JSX.Element {
  return (
    <ol class="line" aria-hidden="true">
      {moves.slice(0, MOVES_SHOWN).map((move, index) => (
        <li key={index}>
          <Icon name={ARROWS[move]} />
        </li>
      ))}
      {moves.length > MOVES_SHOWN && <li>…</li>}
    </ol>
  );
}
