import './level-card.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Best } from '../../core/storage/records.js';
import type { Level } from '../../puzzle/levels.js';
import { hashOf } from '../ui/router.js';
import { Stars } from '../ui/stars.js';

interface LevelCardProps {
  game: string;
  level: Level;
  best: Best | undefined;
  next: boolean;
  /** A small picture of the level. */
  children: ComponentChildren;
}

const bringIntoView = (card: HTMLElement | null): void => card?.scrollIntoView({ block: 'nearest' });

export function LevelCard({ game, level, best, next, children }: LevelCardProps): JSX.Element {
  return (
    <li>
      <a
        class={best?.stars ? 'button level-card won' : 'button level-card'}
        href={hashOf(game, { preset: level.series, level: level.level })}
        aria-current={next ? 'step' : undefined}
        ref={next && level.level > 1 ? bringIntoView : undefined}
      >
        <span class="number">{level.level} </span>
        <span class="thumbnail">{children}</span>
        <span class="about">
          {level.title}
          <span class="quiet"> {`Par ${level.par}${best?.moves ? ` · best ${best.moves}` : ''}`}</span>
          <Stars stars={best?.stars ?? 0} />
        </span>
        {next && <span class="here">You are here</span>}
      </a>
    </li>
  );
}
