import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { count } from '../../core/text/format.js';
import styles from './stars.module.css';

export function Star({ earned, onArrive }: { earned: boolean; onArrive?(): void }): JSX.Element {
  return (
    <svg
      class={clsx('icon', styles.star)}
      data-earned={earned}
      viewBox="0 0 24 24"
      aria-hidden="true"
      onAnimationStart={onArrive}
    >
      <path d="M12 2l3.4 6 6.8 1.5-4.6 5.2.7 6.9-6.3-2.8-6.3 2.8.7-6.9L1.8 9.5 8.6 8z" />
      {earned && (
        <g stroke="none">
          <path d="M12 13l8.7-3-3.9 4.4.6 6-5.4-2.4z" fill="var(--gold-77)" />
          <path d="M11.5 5.5l-2 4-4 1 4.5.5z" fill="var(--stone-97)" />
        </g>
      )}
    </svg>
  );
}

interface StarsProps {
  stars: number;
  class?: string;
  /** Called when each star's animation starts. There is an animation only if the CSS class in `class` adds one. */
  onArrive?(star: number): void;
}

export function Stars({ stars, class: extra, onArrive }: StarsProps): JSX.Element {
  return (
    <span class={clsx(styles.stars, extra)} role="img" aria-label={`${count(stars, 'star')} of 3`}>
      {[1, 2, 3].map((star) => (
        <Star key={star} earned={star <= stars} onArrive={() => onArrive?.(star)} />
      ))}
    </span>
  );
}
