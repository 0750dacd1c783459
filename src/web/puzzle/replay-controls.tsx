import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { count } from '../../core/text/format.js';
import type { Review } from '../../puzzle/coach/review.js';
import type { Puzzle } from '../../puzzle/definition.js';
import { Button, IconButton } from '../ui/buttons.js';
import type { Replay } from './replay.js';

const FRAME_MS = 420;
/** The first frame says what the replay is, which takes time to read. */
const OPENING_MS = 3000;

/** The controls of a replay. */
export function ReplayControls<G extends Puzzle>({
  replay,
  onTry,
  onClose,
}: {
  replay: Replay<G>;
  /** Plays on from the position shown. */
  onTry(): void;
  onClose(): void;
}): JSX.Element {
  const [position, running] = [replay.position.value, replay.running.value];
  useEffect(() => {
    // It pauses in a hidden tab, or the player would come back to its end.
    const advance = (): void => replay.seek(position + 1, !document.hidden);
    const timer = running ? setTimeout(advance, position ? FRAME_MS : OPENING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [replay, position, running]);

  // Not a layout effect: the menu that started the replay has to give the focus back first.
  const controls = useRef<HTMLDivElement>(null);
  useEffect(
    () => controls.current?.querySelector<HTMLElement>('.play-pause')?.focus({ preventScroll: true }),
    [replay],
  );

  const lessons = replay.review?.lessons ?? [];
  const nextLesson = lessons.find(({ number }) => number - 1 > position) ?? lessons[0];
  return (
    <div class="replay-controls" ref={controls}>
      <div class="timeline">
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
          class="play-pause"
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
          <Button class="try" icon="undo-2" off={replay.frame.line.length === 0} onClick={onTry}>
            Try it from here
          </Button>
        )}
      </div>
    </div>
  );
}

/** A bar for each wasteful move and a dot for each stroke of luck, over the slider's track. */
function WasteChart({ review: { turns, wasted } }: { review: Review }): JSX.Element {
  const tallest = turns.reduce((most, turn) => Math.max(most, turn.wasted), 2);
  const marks = turns.filter((turn) => turn.wasted > 0 || turn.luck).slice(0, 500);
  return (
    <div class="waste-chart" role="img" aria-label={`${count(wasted, 'move')} wasted, by move`}>
      {marks.map(({ number, wasted, luck }) => (
        <i
          key={number}
          class={luck ? 'luck' : 'waste'}
          style={{ left: `${(100 * (number - 1)) / turns.length}%`, '--share': wasted / tallest }}
        />
      ))}
      {marks.length === 0 && wasted === 0 && <span>No move wasted</span>}
    </div>
  );
}
