import type { ComponentChildren, JSX } from 'preact';
import { count } from '../../core/text/format.js';
import { describeScore } from '../../puzzle/coach/wording.js';
import type { Puzzle } from '../../puzzle/definition.js';
import { Icon } from '../art/icon.js';
import { Button } from '../ui/buttons.js';
import { hashOf } from '../ui/router.js';
import { copyText } from '../ui/transfer.js';
import type { PuzzleModel } from './model.js';

export function Stars({ stars }: { stars: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count(stars, 'star')} of 3`}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} name="round-star" class={star <= stars ? 'earned' : ''} />
      ))}
    </span>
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
  const { sequel, definition } = model.controller;
  return (
    <div class={`result ${status}`}>
      <div class="verdict">
        <h2>{status === 'won' ? `Won in ${count(moves, 'move')}` : 'Lost in a pit'}</h2>
        {status === 'won' && <Stars stars={review?.stars ?? 0} />}
      </div>
      <p class="quiet">{review ? describeScore({ ...review, stars: 0 }) : 'Working out your score…'}</p>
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
