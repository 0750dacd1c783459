import './marks.css';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { beside, DIRECTIONS } from '../../../games/caves/rules/directions.js';
import type { CavesView } from '../../../games/caves/rules/game.js';
import { type CavesMove, letterOf, moveOf } from '../../../games/caves/rules/moves.js';
import { footstepsOf, placeOf, riskOf } from '../../../games/caves/walk.js';
import { Icon } from '../../art/icon.js';
import { Rules } from '../board/rules.js';
import { Spot } from '../board/spot.js';

const CHEVRON = 'M5 3.9 6.6 5.5l-.5.5L5 4.9 3.9 6l-.5-.5z';
const CROSS = 'm5 4.2 1-1 .8.8-1 1 1 1-.8.8-1-1-1 1-.8-.8 1-1-1-1 .8-.8z';

/** Where the chosen member can step. A step into harm is marked with a cross, not by colour alone. */
export function Steps({ view, letter }: { view: CavesView; letter: string }): JSX.Element {
  const rules = useContext(Rules);
  const from = placeOf(view, letter);
  return (
    <>
      {DIRECTIONS.map((direction) => {
        const risk = riskOf(view, moveOf(letter, direction), rules);
        if (!from || risk === 'refused') return null;
        const to = beside(from, direction);
        const bare = rules.kindOf(view.board[to.row]?.[to.column]) === 'open';
        return (
          <Spot key={direction} at={to} class={`step ${risk} toward-${direction} ${bare ? '' : 'at-edge'}`}>
            <svg viewBox="0 0 10 10" aria-hidden="true">
              <path d={risk === 'harmless' ? CHEVRON : CROSS} />
            </svg>
          </Spot>
        );
      })}
    </>
  );
}

/** A hint: an arrow for its move, and dots along the rest of that member's run. */
export function HintTrail({ view, plan }: { view: CavesView; plan: readonly CavesMove[] }): JSX.Element {
  const end = plan.findIndex((move) => letterOf(move) !== plan[0]?.[0]);
  const steps = footstepsOf(view, end < 0 ? plan : plan.slice(0, end), useContext(Rules));
  const marks = steps.map(({ to, direction }, index) => (
    <Spot key={index} at={to} class={index ? 'trail' : `hinted toward-${direction}`}>
      {index === 0 && <Icon name="arrow-up" />}
    </Spot>
  ));
  return <>{marks.reverse()}</>;
}
