import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { isUsualLetter } from '../../../games/caves/rules/team.js';
import { Drawing, type Placed } from '../../art/drawing.js';
import { coatOf, Rules } from '../board/rules.js';
import { AdventurerFigure, FillerFigure, hat, MinerFigure, Newcomer } from './members.js';
import styles from './person.module.css';

interface MemberFigureProps extends Placed {
  letter: string;
  /** If this is set, only the Adventurer's hat is drawn. */
  onlyHat?: boolean;
}

/** Draws a member as an SVG element, which may be placed inside another drawing. */
export function MemberFigure({ letter, onlyHat, x, y, size }: MemberFigureProps): JSX.Element {
  const rules = useContext(Rules);
  const sign = rules.findSign(letter);
  const body = useMemo(() => {
    if (!isUsualLetter(letter) || sign?.picture) return sign && <Newcomer of={sign} />;
    return { A: <AdventurerFigure />, M: <MinerFigure />, F: <FillerFigure /> }[letter];
  }, [letter, sign]);
  const box = { x, y, width: size, height: size };
  return (
    <Drawing class={styles.person} viewBox="0 0 100 100" style={coatOf(letter, rules)} {...box}>
      {onlyHat ? hat : body}
    </Drawing>
  );
}

/** Draws a member in a page. The CSS variable `--token` sets the size. */
export function Token({ class: extra, ...figure }: MemberFigureProps & { class?: string }): JSX.Element {
  return (
    <span class={clsx(styles.token, extra)}>
      <MemberFigure {...figure} />
    </span>
  );
}
