import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { hallWall } from '../scenery/hall.js';
import { Candles } from '../scenery/props.js';
import styles from './card-room.module.css';

/** This class gives text a small panel of its own, so that it can be read against the wall or the cloth. */
export const { slip } = styles;

interface CardRoomProps {
  behind: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** Draws a table in the hall. The children lie on the table's cloth, and `behind` stands at its far side. */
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
