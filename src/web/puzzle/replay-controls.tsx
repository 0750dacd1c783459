import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { count } from '../../core/text/format.js';
import type { Review } from '../../puzzle/coach/review.js';
import type { Puzzle } from '../../puzzle/definition.js';
import { Button, IconButton } from '../ui/buttons.js';
import { panelCard } from './layout.js';
import type { Replay } from './replay.js';
import styles from './replay-controls.module.css';

const PLAY_BUTTON = 1;
const FRAME_MS = 420;
/** The first frame is shown for longer, because its caption explains the replay and takes time to read. */
const OPENING_MS = 3000;

interface ReplayControlsProps<G extends Puzzle> {
  replay: Replay<G>;
  onTry(): void;
  onClose(): void;
}

export function ReplayControls<G extends Puzzle>({ replay, onTry, onClose }: ReplayControlsProps<G>): JSX.Element {
  const [position, running] = [replay.position.value, replay.running.value];
  useEffect(() => {
    // The replay pauses while the tab is hidden. Otherwise it would be over when the player came back.
    const advance = (): void => replay.seek(position + 1, !document.hidden);
    const timer = running ? setTimeout(advance, position ? FRAME_MS : OPENING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [replay, position, running]);

  // This focuses the Play button. A layout effect would run too soon, before the closing menu restores the old focus.
  const controls = useRef<HTMLDivElement>(null);
  useEffect(() => controls.current?.querySelectorAll('button')[PLAY_BUTTON]?.focus({ preventScroll: true }), [replay]);

  const lessons = replay.review?.lessons ?? [];
  const nextLesson = lessons.find(({ number }) => number - 1 > position) ?? lessons[0];
  return (
    <div class={clsx(panelCard, styles.replayControls)} ref={controls}>
      <div>
        {replay.review && <WasteChart review={replay.review} />}
        <input
          type="range"
          aria-label="Moves played"
          min={0}
          max={replay.last}
          value={position}
          onInput={(event) => replay.seek(Number(event.currentTarget.value))}
        />
      </div>
      <div class="row">
        <IconButton
          icon="chevron-left"
          label="Step back"
          off={position === 0}
          onClick={() => replay.seek(position - 1)}
        />
        <IconButton
          icon={running ? 'pause' : 'play'}
          label={running ? 'Pause' : 'Play'}
          onClick={() => replay.toggle()}
        />
        <IconButton
          icon="chevron-right"
          label="Step on"
          off={position === replay.last}
          onClick={() => replay.seek(position + 1)}
        />
        {nextLesson && (
          <IconButton icon="fast-forward" label="Next costly move" onClick={() => replay.seek(nextLesson.number - 1)} />
        )}
        <Button class="primary" onClick={onClose}>
          Done
        </Button>
        {lessons.some(({ line }) => line) && (
          <Button class={styles.try} icon="undo-2" off={replay.frame.line.length === 0} onClick={onTry}>
            Try it from here
          </Button>
        )}
      </div>
    </div>
  );
}

/** Draws a bar for each wasteful move and a dot for each move decided by luck, above the replay's slider. */
function WasteChart({ review: { turns, wasted } }: { review: Review }): JSX.Element {
  const tallest = turns.reduce((most, turn) => Math.max(most, turn.wasted), 2);
  const marks = turns.filter((turn) => turn.wasted > 0 || turn.luck).slice(0, 500);
  return (
    <div class={styles.wasteChart} role="img" aria-label={`${count(wasted, 'move')} wasted, by move`}>
      {marks.map(({ number, wasted, luck }) => (
        <i
          key={number}
          class={clsx(luck && styles.luck)}
          style={{ left: `${(100 * (number - 1)) / turns.length}%`, '--share': wasted / tallest }}
        />
      ))}
      {marks.length === 0 && wasted === 0 && <span>No move wasted</span>}
    </div>
  );
}
