import './signposts.css';
import type { JSX } from 'preact';
import type { Side } from '../../../games/tunnel/rules/mine-tunnel.js';

/** Boards that point to the ends of the mine that are out of view. */
export function Signposts({ side }: { side: Side }): JSX.Element {
  return (
    <div class="signposts" aria-hidden="true">
      {side !== 'left' && <span class="to-lift">Lift</span>}
      {side !== 'right' && <span class="to-coal">Coal</span>}
    </div>
  );
}
