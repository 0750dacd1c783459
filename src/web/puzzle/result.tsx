import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { count } from '../../core/text/format.js';
import { describeScore } from '../../puzzle/coach/wording.js';
import type { Puzzle } from '../../puzzle/definition.js';
import { describeProgress } from '../../puzzle/sets.js';
import { Drawing } from '../art/drawing.js';
import { Icon } from '../art/icon.js';
import { Lantern } from '../art/props.js';
import { Button } from '../ui/buttons.js';
import { modFor } from '../ui/mod.js';
import { hashOf } from '../ui/router.js';
import { playSound } from '../ui/sound.js';
import { Stars } from '../ui/stars.js';
import { copyText } from '../ui/transfer.js';
import { panelCard } from './layout.js';
import type { PuzzleModel } from './model.js';
import styles from './result.module.css';

/** Each of the three stars plays one note of a major chord. The numbers are semitones above the first note. */
const CHORD = [0, 4, 7];

function SnuffedLantern({ onSmoke }: { onSmoke(): void }): JSX.Element {
  return (
    <Drawing class={styles.snuffed} viewBox="-30 -36 60 58">
      <ellipse cy="17" rx="24" ry="4" fill="var(--shadow)" />
      <g transform="rotate(-12)">
        <Lantern out />
      </g>
      <path
        class={styles.smoke}
        d="M14-8c12-4-2-10 6-14s2-8 2-10M23-6c6-3 1-6 4-9"
        fill="none"
        stroke="var(--quiet)"
        stroke-width="2.5"
        onAnimationStart={onSmoke}
      />
    </Drawing>
  );
}

/** This card replaces the controls when the game is over. Its children are buttons to show after a win. */
export function ResultPanel<G extends Puzzle>(props: {
  model: PuzzleModel<G>;
  children: ComponentChildren;
}): JSX.Element {
  const { model, children } = props;
  const { status, moves } = model.view;
  const { review, share } = model.state.result ?? {};
  const { definition } = model.controller;
  const { turning, set, streakWarning } = model.controller.progression;
  // A game that was already over when it was opened makes no sound.
  const justEnded = model.state.events.length > 0;
  // A mod may add other ways to lose.
  const loss = modFor(definition.kind.name) ? `Lost after ${count(moves, 'move')}` : 'Lost in a pit';
  return (
    <div class={clsx(panelCard, styles.result, status === 'lost' && styles.lost)}>
      <div class={clsx('row', styles.verdict)}>
        <h2>{status === 'won' ? `Won in ${count(moves, 'move')}` : loss}</h2>
        {status === 'won' ? (
          <Stars
            class={styles.stars}
            stars={review?.stars ?? 0}
            onArrive={(star) => justEnded && playSound('star', CHORD[star - 1])}
          />
        ) : (
          <SnuffedLantern onSmoke={() => justEnded && playSound('defeat')} />
        )}
      </div>
      <p class="quiet">{review ? describeScore(review, false) : 'Working out your score…'}</p>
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
      {status === 'won' && turning && (
        <a
          class={clsx('button', styles.turning)}
          href={hashOf(definition.kind.name, { preset: turning.to.series, level: turning.to.level })}
        >
          {turning.offer}
          <Icon name="chevron-right" />
        </a>
      )}
    </div>
  );
}
