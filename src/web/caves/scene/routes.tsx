import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { CavesView } from '../../../games/caves/rules/game.js';
import type { CavesMove } from '../../../games/caves/rules/moves.js';
import { footstepsOf } from '../../../games/caves/walk.js';
import { Drawing } from '../../art/drawing.js';
import { coatOf, Rules } from '../board/rules.js';
import { arrowsOf } from './legs.js';
import styles from './routes.module.css';

/** Draws the moves of `plan` as arrows. Each arrow has a label with its number and the letter of its member. */
export function Routes({ view, plan }: { view: CavesView; plan: readonly CavesMove[] }): JSX.Element {
  const rules = useContext(Rules);
  const arrows = arrowsOf(footstepsOf(view, plan, rules));
  return (
    <>
      <Drawing class={styles.routes} viewBox={`0 0 ${10 * (view.board[0]?.length ?? 0)} ${10 * view.board.length}`}>
        {arrows.toReversed().map(({ member, start, turns, tip, angle }, index) => (
          <g key={index} style={coatOf(member, rules)} fill="none" stroke="var(--slate-22)" stroke-width=".2">
            <polyline points={[start, ...turns, tip].join(' ')} stroke-width=".85" />
            <polyline points={[start, ...turns, tip].join(' ')} stroke-width=".5" stroke="var(--coat)" />
            <path d="M-.6-1 1.2 0-.6 1z" transform={`translate(${tip}) rotate(${angle})`} fill="var(--coat)" />
          </g>
        ))}
      </Drawing>
      {arrows.map(({ member, start: [x, y] }, index) => (
        <span key={index} class={styles.legTag} style={{ ...coatOf(member, rules), '--x': x, '--y': y }} aria-hidden>
          {`${index + 1}${member}`}
        </span>
      ))}
    </>
  );
}
