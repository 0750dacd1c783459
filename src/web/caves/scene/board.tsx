import { clsx } from 'clsx';
import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Place } from '../../../games/caves/rules/directions.js';
import { IconButton } from '../../ui/buttons.js';
import type { BoardOnScreen } from '../board/hit-test.js';
import { Rules } from '../board/rules.js';
import styles from './board.module.css';
import { panWithTwoFingers } from './pan.js';

interface BoardStageProps extends Pick<HTMLAttributes<HTMLDivElement>, `onPointer${'Down' | 'Move' | 'Up'}`> {
  terrain: readonly string[];
  label: string;
  /** A board that is too large for the screen scrolls to keep this cave in view. */
  follow: Place | undefined;
  /** This says what dragging one finger does. If `drag` is left out, dragging scrolls the board. */
  drag?: 'swipe' | 'paint';
  raised?: boolean;
  children: ComponentChildren;
}

/** Measures where the board is on the screen. `stage` is the `currentTarget` of one of the stage's pointer events. */
export function measureStage(stage: EventTarget | null, rows: number): BoardOnScreen {
  const view = stage as Element;
  const board = view.querySelector(`.${styles.board}`) ?? view;
  return { rows, view: view.getBoundingClientRect(), board: board.getBoundingClientRect() };
}

/** Draws a board with row and column numbers, as large as will fit. If the caves get too small, it scrolls. */
export function BoardStage(props: BoardStageProps): JSX.Element {
  const { terrain, label, follow, drag, raised, children, ...handlers } = props;
  const stage = useRef<HTMLDivElement>(null);
  const [whole, setWhole] = useState(false);
  // Each resize stores a new object here. That runs the effect below again, which scrolls back to the `follow` cave.
  const [overflow, setOverflow] = useState({ scrolls: false });
  const [rows, columns] = [terrain.length, terrain[0]?.length ?? 0];
  const zoom = whole ? 'out' : overflow.scrolls ? 'in' : undefined;

  useLayoutEffect(() => {
    const view = stage.current as Element;
    const observer = new ResizeObserver(() => {
      setOverflow({ scrolls: view.scrollHeight > view.clientHeight + 2 || view.scrollWidth > view.clientWidth + 2 });
    });
    observer.observe(view);
    return () => observer.disconnect();
  }, [whole, rows, columns]);

  useLayoutEffect(() => {
    const view = stage.current;
    if (!view || !follow || !overflow.scrolls) return;
    const left = ((follow.column + 0.5) / columns) * view.scrollWidth - view.clientWidth / 2;
    view.scrollTo({ left, top: ((follow.row + 0.5) / rows) * view.scrollHeight - view.clientHeight / 2 });
  }, [follow?.row, follow?.column, overflow]);

  useLayoutEffect(() => {
    return drag === 'paint' && zoom === 'in' && stage.current ? panWithTwoFingers(stage.current) : undefined;
  }, [drag, zoom]);

  return (
    <div class="stage-box">
      <div
        ref={stage}
        class={clsx('stage', styles.scroller)}
        data-zoom={zoom}
        data-drag={drag}
        role="application"
        aria-label={label}
        tabIndex={0}
        {...handlers}
      >
        <div
          class={clsx(styles.wall, raised && styles.raised)}
          style={{ '--rows': rows, '--columns': columns, '--digits': String(rows).length }}
        >
          <Ruler of="columns" length={columns} />
          <Ruler of="rows" length={rows} />
          <div class={styles.board}>{children}</div>
        </div>
      </div>
      {zoom && (
        <IconButton
          class={styles.zoom}
          icon="maximize"
          label="Show the whole board"
          pressed={whole}
          onClick={() => setWhole(!whole)}
        />
      )}
    </div>
  );
}

function Ruler({ of, length }: { of: 'rows' | 'columns'; length: number }): JSX.Element {
  const { firstNumber } = useContext(Rules);
  const numbers = useMemo(
    () => Array.from({ length }, (_, index) => <span key={index}>{index + firstNumber}</span>),
    [length, firstNumber],
  );
  return (
    <div class={clsx(styles.ruler, styles[of])} aria-hidden="true">
      {numbers}
    </div>
  );
}
