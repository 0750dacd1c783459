import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { hallWall } from '../scenery/hall.js';
import { Candles } from '../scenery/props.js';
import styles from './card-room.module.css';

/** This CSS class puts text on a small panel, so that the text can be read against the wall or the tablecloth. */
export const { slip } = styles;

interface CardRoomProps {
  behind: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** Draws a table in the hall. The children are drawn on the tablecloth, and `behind` is drawn behind the table. */
export function CardRoom({ behind, class: extra, children }: CardRoomProps): JSX.Element {
  return (
    <div class={clsx('scrolling', styles.room, extra)}>
      <div class={styles.behind}>
        {hallWall}
        <Candles class={styles.candles} />
        {behind}
        <Candles class={styles.candles} />
      </div>
      <div class={clsx('stack', styles.tabletop)}>{children}</div>
    </div>
  );
}
