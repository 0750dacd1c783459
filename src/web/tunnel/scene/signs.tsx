import type { JSX } from 'preact';
import type { Side, TunnelMove } from '../../../games/tunnel/rules/mine-tunnel.js';
import { Icon } from '../../art/icon.js';
import { floorAt, type MineLayout, roofAt } from './scenery/layout.js';
import styles from './signs.module.css';

export const MOVE_ICONS = { left: 'arrow-left', right: 'arrow-right', enter: 'arrow-up', leave: 'arrow-down' } as const;
const MOVES_SHOWN = 10;

/** Draws the hinted move's arrow where it hides no miner: on the empty side of the ladder, or above the queue. */
export function HintPointer({ move, side, layout }: { move: TunnelMove; side: Side; layout: MineLayout }): JSX.Element {
  const x = { left: 95, middle: 0, right: -95 }[side];
  const y = side === 'middle' ? roofAt(layout, 0) - 20 : floorAt(layout, x) - 100;
  return (
    <span key={move} class={styles.pointer} data-tap={move} style={{ '--x': x, '--y': y }}>
      <Icon name={MOVE_ICONS[move]} />
    </span>
  );
}

export function NextMoves({ moves }: { moves: readonly TunnelMove[] }): JSX.Element {
  return (
    <ol class={styles.nextMoves} data-tap="none" aria-hidden="true">
      {moves.slice(0, MOVES_SHOWN).map((move, index) => (
        <li key={index}>
          <Icon name={MOVE_ICONS[move]} />
        </li>
      ))}
      {moves.length > MOVES_SHOWN && <li>…</li>}
    </ol>
  );
}

/** Draws signposts that point to the ends of the mine that are off screen. */
export function Signposts({ side }: { side: Side }): JSX.Element {
  return (
    <div class={styles.signposts} aria-hidden="true">
      {side !== 'left' && <span class={styles.toLift}>Lift</span>}
      {side !== 'right' && <span class={styles.toCoal}>Coal</span>}
    </div>
  );
}
