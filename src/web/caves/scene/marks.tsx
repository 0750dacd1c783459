import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { beside, DIRECTIONS, type Place } from '../../../games/caves/rules/directions.js';
import type { CavesView } from '../../../games/caves/rules/game.js';
import { type CavesMove, letterOf, moveOf } from '../../../games/caves/rules/moves.js';
import type { Ruleset } from '../../../games/caves/rules/ruleset.js';
import { footstepsOf, placeOf, riskOf } from '../../../games/caves/walk.js';
import { Drawing } from '../../art/drawing.js';
import { Icon } from '../../art/icon.js';
import { useAfterPaint } from '../../ui/hooks.js';
import { Rules } from '../board/rules.js';
import { Spot } from '../board/spot.js';
import styles from './marks.module.css';

const CHEVRON = 'M5 3.9 6.6 5.5l-.5.5L5 4.9 3.9 6l-.5-.5z';
const CROSS = 'm5 4.2 1-1 .8.8-1 1 1 1-.8.8-1-1-1 1-.8-.8 1-1-1-1 .8-.8z';
const ANGLES = { N: '0deg', E: '90deg', S: '180deg', W: '-90deg' };

/** Marks each cave that the member can step into. A harmful step gets a cross, so colour is not the only signal. */
export function StepMarks({ view, letter }: { view: CavesView; letter: string }): JSX.Element {
  const rules = useContext(Rules);
  // The steps are tried on a copy of the board, and copying a large board is slow.
  return useAfterPaint(() => stepMarksOf(view, letter, rules), [view, letter]);
}

function stepMarksOf(view: CavesView, letter: string, rules: Ruleset): JSX.Element {
  const from = placeOf(view, letter);
  const marks = DIRECTIONS.map((direction) => {
    const risk = riskOf(view, moveOf(letter, direction), rules);
    if (!from || risk === 'refused') return null;
    const to = beside(from, direction);
    const isBare = rules.kindOf(view.board[to.row]?.[to.column]) === 'open';
    const look = risk === 'harmless' ? !isBare && styles.atEdge : styles.harmful;
    return (
      <Spot key={direction} at={to}>
        <Drawing class={clsx(styles.step, look)} viewBox="0 0 10 10" style={{ rotate: ANGLES[direction] }}>
          <path d={risk === 'harmless' ? CHEVRON : CROSS} />
        </Drawing>
      </Spot>
    );
  });
  return <>{marks}</>;
}

export function TrailDot({ at, diamond }: { at: Place; diamond?: boolean }): JSX.Element {
  return <Spot at={at} class={clsx(styles.trail, diamond && styles.diamond)} />;
}

/** Draws an arrow for the hinted move, and a dot for each following step of the same team member. */
export function HintTrail({ view, plan }: { view: CavesView; plan: readonly CavesMove[] }): JSX.Element | undefined {
  const end = plan.findIndex((move) => letterOf(move) !== plan[0]?.[0]);
  const [first, ...rest] = footstepsOf(view, end < 0 ? plan : plan.slice(0, end), useContext(Rules));
  if (!first) return undefined;
  return (
    <>
      {rest.map(({ to }, index) => (
        <TrailDot key={index} at={to} />
      ))}
      <Spot at={first.to}>
        <span class={styles.hinted} style={{ rotate: ANGLES[first.direction] }}>
          <Icon name="arrow-up" />
        </span>
      </Spot>
    </>
  );
}
