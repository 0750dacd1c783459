import './board.css';
import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Place } from '../../../games/caves/rules/directions.js';
import { IconButton } from '../../ui/buttons.js';
import { Ground } from '../terrain/ground.js';
import { panWithTwoFingers } from './pan.js';

export interface BoardProps {
  terrain: readonly string[];
  /** The same with whatever stands on it. */
  board?: readonly string[];
  /** What falls on the floor. */
  light?: ComponentChildren;
  label: string;
  /** The cave to keep in view on a board too large for the screen. */
  follow: Place | undefined;
  pointer: Pick<HTMLAttributes<HTMLDivElement>, 'onPointerDown' | 'onPointerMove' | 'onPointerUp'>;
  /** Whether one finger scrolls a large board. If not, its drags go to `pointer`, and it takes two. */
  dragPans?: boolean;
  children: ComponentChildren;
}

/** The cave under a pointer on the stage, if it is on the board. */
export function placeUnder(
  { clientX, clientY, currentTarget }: PointerEvent,
  terrain: readonly string[],
): Place | undefined {
  const board = currentTarget instanceof Element && currentTarget.querySelector('.board');
  if (!board) return undefined;
  const { left, top, height } = board.getBoundingClientRect();
  const size = height / terrain.length;
  const [row, column] = [Math.floor((clientY - top) / size), Math.floor((clientX - left) / size)];
  return terrain[row]?.[column] ? { row, column } : undefined;
}

/** The board, as large as fits. When its caves would be too small to read, it scrolls instead. */
export function BoardStage({
  terrain,
  board,
  light,
  label,
  follow,
  pointer,
  dragPans,
  children,
}: BoardProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const [whole, setWhole] = useState(false);
  const [tooLarge, setTooLarge] = useState(false);
  const [resizes, setResizes] = useState(0);
  const [rows, columns] = [terrain.length, terrain[0]?.length ?? 0];

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { scrollHeight, clientHeight, scrollWidth, clientWidth } = entry?.target ?? document.body;
      setTooLarge(scrollHeight > clientHeight + 2 || scrollWidth > clientWidth + 2);
      setResizes((before) => before + 1);
    });
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, [whole, rows, columns]);

  useLayoutEffect(() => {
    const view = stage.current;
    if (!view || !follow || !tooLarge) return;
    const left = ((follow.column + 0.5) / columns) * view.scrollWidth - view.clientWidth / 2;
    view.scrollTo({ left, top: ((follow.row + 0.5) / rows) * view.scrollHeight - view.clientHeight / 2 });
  }, [follow?.row, follow?.column, tooLarge, resizes]);

  const pans = tooLarge ? (dragPans ? 'one-finger' : 'two-fingers') : undefined;
  useLayoutEffect(
    () => (pans === 'two-fingers' && stage.current ? panWithTwoFingers(stage.current) : undefined),
    [pans],
  );

  return (
    <div class="stage-box">
      <div
        ref={stage}
        class="stage scrolls"
        data-pans={pans}
        role="application"
        aria-label={label}
        tabIndex={0}
        {...pointer}
      >
        <div
          class={whole ? 'numbered whole' : 'numbered'}
          style={{ '--rows': rows, '--columns': columns, '--digits': String(rows).length }}
        >
          <Ruler class="columns" length={columns} />
          <Ruler class="rows" length={rows} />
          <div class="board">
            {/* Under the ground's see-through paving, light needs no blend mode, which is slow without a GPU. */}
            {light}
            <Ground terrain={terrain} board={board} />
            {children}
          </div>
        </div>
      </div>
      {(tooLarge || whole) && (
        <IconButton
          class="zoom"
          icon="maximize"
          label="Show the whole board"
          pressed={whole}
          onClick={() => setWhole(!whole)}
        />
      )}
    </div>
  );
}

/** The numbers by which messages name a cave. */
function Ruler({ class: name, length }: { class: string; length: number }): JSX.Element {
  return useMemo(
    () => (
      <div class={`ruler ${name}`} aria-hidden="true">
        {Array.from({ length }, (_, index) => (
          <span key={index}>{index + 1}</span>
        ))}
      </div>
    ),
    [name, length],
  );
}
