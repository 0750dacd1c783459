import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PuzzleView } from '../../../puzzle/definition.js';
import { extraOf, rulesOf } from '../../../workshop/play/extra.js';
import { OwnPictures, Rules } from '../../caves/scene/index.js';
import { Button } from '../../ui/buttons.js';
import styles from './inventions.module.css';

/** Lets the art of Caves draw the student's own caves and members. A picture is only ever drawn as text. */
export function WithInventions({ view, children }: { view: PuzzleView; children: ComponentChildren }): JSX.Element {
  const rules = rulesOf(view);
  const pictures = useMemo(() => {
    const { members = [], caves = [] } = extraOf(view) ?? {};
    const drawn = [...members, ...caves].map(({ sign, picture }) => [
      rules.isLetter(sign) ? sign : rules.kindOf(sign),
      <g key={sign} class={styles.picture}>
        <ellipse cx="5" cy="8.7" rx="3.2" ry=".9" />
        <text x="5" y="5">
          {picture}
        </text>
      </g>,
    ]);
    return Object.fromEntries(drawn);
  }, [rules]);
  return (
    <Rules.Provider value={rules}>
      <OwnPictures.Provider value={pictures}>{children}</OwnPictures.Provider>
    </Rules.Provider>
  );
}

interface LegendProps {
  view: PuzzleView;
  /** The legend leaves out the board's title if the page shows that title elsewhere. */
  showsTitle?: boolean;
  onBoard(board: number): void;
  /** These buttons stand beside the legend. */
  children?: ComponentChildren;
}

/** Shows the goal of the student's own game, and what his pictures mean. It shows nothing for the plain game. */
export function Legend({ view, showsTitle, onBoard, children }: LegendProps): JSX.Element | null {
  const extra = extraOf(view);
  if (!extra) return null;
  const { title, members, caves, board, boards } = extra;
  const goal = <p>{extra.goal || `Bring ${rulesOf(view).mention('A')} to the treasure.`}</p>;
  return (
    <div class={styles.legend}>
      <div>
        {showsTitle ? <h3>{title}</h3> : goal}
        {boards > 1 && (
          <Button class={view.status === 'won' ? 'primary' : undefined} onClick={() => onBoard((board % boards) + 1)}>
            {board < boards ? 'Next board' : 'First board'}
          </Button>
        )}
        {children}
      </div>
      {showsTitle && goal}
      <ul class="quiet">
        {[...caves, ...members].map((each) => (
          <li key={each.sign}>
            <span aria-hidden="true">{each.picture}</span> {each.name}
            {'does' in each && `: ${each.does}`}
          </li>
        ))}
      </ul>
    </div>
  );
}
