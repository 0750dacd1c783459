import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import type { Best } from '../../core/storage/records.js';
import type { Level } from '../../puzzle/levels.js';
import { hashOf } from '../ui/router.js';
import { Stars } from '../ui/stars.js';
import styles from './level-card.module.css';

interface LevelCardProps {
  game: string;
  level: Level;
  best: Best | undefined;
  next: boolean;
  children: ComponentChildren;
}

const bringIntoView = (card: HTMLElement | null): void => card?.scrollIntoView({ block: 'nearest' });

export function LevelCard({ game, level, best, next, children }: LevelCardProps): JSX.Element {
  return (
    <li>
      <a
        class={clsx('button', styles.levelCard, best?.stars && styles.won)}
        href={hashOf(game, { preset: level.series, level: level.level })}
        aria-current={next ? 'step' : undefined}
        ref={next && (level.level > 1 || level.series) ? bringIntoView : undefined}
      >
        <span class={styles.number}>{level.level} </span>
        <span class={styles.thumbnail}>{children}</span>
        <span class={styles.about}>
          {level.title}
          <span class="quiet"> {`Par ${level.par}${best?.moves ? ` · best ${best.moves}` : ''}`}</span>
          <Stars class={styles.stars} stars={best?.stars ?? 0} />
        </span>
        {next && <span class={styles.here}>You are here</span>}
      </a>
    </li>
  );
}
