import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import type { Place } from '../../../games/caves/rules/directions.js';
import styles from './spot.module.css';

interface SpotProps {
  at: Place;
  class?: string;
  slides?: boolean;
  children?: ComponentChildren;
}

/** Puts its children over one cave of the board. The CSS variable `--cave` holds the size of a cave. */
export function Spot({ at, class: extra, slides, children }: SpotProps): JSX.Element {
  // The position is set directly. With CSS variables, each move would make the browser restyle every child element.
  const translate = `${100 * at.column}% ${100 * at.row}%`;
  return (
    <div class={clsx(styles.spot, slides && styles.slides, extra)} style={{ translate }}>
      {children}
    </div>
  );
}
