import './result.css';
import type { ComponentChildren, JSX } from 'preact';
import { count } from '../../core/text/format.js';
import { describeScore } from '../../puzzle/coach/wording.js';
import type { Puzzle } from '../../puzzle/definition.js';
import { describeProgress } from '../../puzzle/sets.js';
import { Drawing } from '../art/drawing.js';
import { Icon } from '../art/icon.js';
import { Lantern } from '../art/lantern.js';
import { Button } from '../ui/buttons.js';
import { hashOf } from '../ui/router.js';
import { playSound } from '../ui/sound.js';
import { Stars } from '../ui/stars.js';
import { copyText } from '../ui/transfer.js';
import type { PuzzleModel } from './model.js';

/** The stars sound a major chord, in semitones. */
const CHORD = [0, 4, 7];

/** A lantern that has gone out. */
function SnuffedLantern({ onSmoke }: { onSmoke(): void }): JSX.Element {
  return (
    <Drawing class="snuffed" viewBox="-30 -36 60 58">
      <ellipse cy="17" rx="24" ry="4" fill="var(--shadow)" />
      <g transform="rotate(-12)">
        <Lantern x={0} y={0} out />
      </g>
      <path
        class="smoke"
        d="M14-8c12-4-2-10 6-14s2-8 2-10M23-6c6-3 1-6 4-9"
        fill="none"
        stroke="var(--quiet)"
        stroke-width="2.5"
        onAnimationStart={onSmoke}
      />
    </Drawing>
  );
}

/** Takes the controls' place when the game is over. Its children are the ways on from a win. */
export function ResultPanel<G extends Puzzle>({
  model,
  children,
}: {
  model: PuzzleModel<G>;
  children: ComponentChildren;
}): JSX.Element {
  const { status, moves } = model.view;
  const { review, share } = model.state.result ?? {};
  const { definition } = model.controller;
  const { sequel, set, streakWarning } = model.controller.progression;
  // A game that was already over when it was opened makes no sound.
  const justEnded = model.state.events.length > 0;
  return (
    <div class={`result ${status}`}>
      <div class="verdict">
        <h2>{status === 'won' ? `Won in ${count(moves, 'move')}` : 'Lost in a pit'}</h2>
        {status === 'won' ? (
          <Stars stars={review?.stars ?? 0} onArrive={(star) => justEnded && playSound('star', CHORD[star - 1])} />
        ) : (
          <SnuffedLantern onSmoke={() => justEnded && playSound('defeat')} />
        )}
      </div>
      <p class="quiet">{review ? describeScore({ ...review, stars: 0 }) : 'Working out your score…'}</p>
      {status === 'won' && streakWarning && <p class="quiet">{streakWarning}</p>}
      {set && <p class="quiet">{describeProgress(set)}</p>}
      <div class="row">
        {status === 'won' ? (
          children
        ) : (
          <Button class="primary" icon="undo-2" onClick={() => model.rewind('undo')}>
            Take it back
          </Button>
        )}
        {review && share && <Button onClick={() => copyText('Result', share)}>Share</Button>}
        {status === 'won' && review && review.stars < 3 && <Button onClick={() => model.retry()}>Try afresh</Button>}
        <Button onClick={() => model.watchReview()}>{status === 'won' ? 'Review' : 'Review (a hint)'}</Button>
      </div>
      {status === 'won' && sequel && (
        <a class="button sequel" href={hashOf(definition.kind.name, { preset: sequel.series, level: 1 })}>
          {sequel.offer}
          <Icon name="chevron-right" />
        </a>
      )}
    </div>
  );
}
