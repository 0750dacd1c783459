import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Place } from '../../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../../games/caves/rules/events.js';
import { Spot } from '../board/spot.js';
import { OwnPictures, Tile } from '../terrain/pictures.js';
import styles from './effects.module.css';

/** Draws small pieces that fly up and fall. A piece's `--spread` is between -1 (far left) and 1 (far right). */
function Burst({ at, of, count }: { at: Place; of: 'rock' | 'pit' | 'gold'; count: number }): JSX.Element {
  const bits = Array.from({ length: count }, (_, bit) => (
    <i key={bit} style={{ '--spread': (2 * bit) / (count - 1) - 1, '--lift': (bit * bit * 0.618) % 1 }} />
  ));
  return (
    <Spot at={at} class={clsx(styles.effect, styles.burst, styles[of])}>
      {bits}
    </Spot>
  );
}

/** Draws the animation for a game event. The animation plays once, when this component is added to the page. */
export function Effect({ event }: { event: CavesEvent }): JSX.Element | null {
  const hasChest = !useContext(OwnPictures).treasure;
  switch (event.type) {
    case 'cleared':
      return (
        <>
          <Spot at={event.at} class={styles.effect}>
            <Tile kind={event.obstacle} class={event.obstacle === 'rock' ? styles.breaks : styles.fills} />
          </Spot>
          <Burst at={event.at} of={event.obstacle} count={7} />
        </>
      );
    case 'won':
      return hasChest ? <Burst at={event.at} of="gold" count={14} /> : null;
    case 'marked':
      return <Spot at={event.at} class={styles.ripple} />;
    case 'teleported':
    case 'jumped': {
      const ripple = clsx(styles.ripple, event.type === 'jumped' && styles.twin);
      return (
        <>
          <Spot at={event.at} class={ripple} />
          <Spot at={event.to} class={ripple} />
        </>
      );
    }
    case 'pushed': {
      const { at, to, onto } = event;
      return onto === 'pit' ? (
        <Spot at={to} class={styles.effect}>
          <Tile kind="pit" class={styles.closes} />
          <div class={styles.sinks} style={{ '--down': at.row - to.row, '--across': at.column - to.column }}>
            <Tile kind="boulder" />
          </div>
        </Spot>
      ) : null;
    }
    default:
      return null;
  }
}
