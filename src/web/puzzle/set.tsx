import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { Puzzle } from '../../puzzle/definition.js';
import { describeProgress } from '../../puzzle/sets.js';
import { Button } from '../ui/buttons.js';
import { closeDialog } from '../ui/dialog.js';
import { Stars } from '../ui/stars.js';
import { copyLink } from '../ui/transfer.js';
import type { PuzzleModel } from './model.js';
import styles from './set.module.css';

export function SetBoards<G extends Puzzle>({ model }: { model: PuzzleModel<G> }): JSX.Element | null {
  const { setLink } = model;
  const { set } = model.controller.progression;
  if (!set) return null;
  return (
    <div class="stack">
      <p>{describeProgress(set)}</p>
      {setLink ? (
        <Button icon="link" onClick={() => copyLink(setLink)}>
          Copy a link to the set
        </Button>
      ) : (
        <p class="quiet">This set is too long for a link. Hand out its file instead.</p>
      )}
      <div class={clsx('stack', styles.setBoards)}>
        {set.boards.map(({ title, stars }, index) => {
          const inPlay = index + 1 === set.number;
          return (
            <Button
              key={index}
              class={clsx(styles.level, inPlay && styles.next)}
              onClick={() => (inPlay ? closeDialog() : model.startBoard(index + 1))}
            >
              <span class={styles.number}>{index + 1} </span>
              <span class={styles.about}>{title}</span>
              <Stars stars={stars} />
            </Button>
          );
        })}
      </div>
    </div>
  );
}
