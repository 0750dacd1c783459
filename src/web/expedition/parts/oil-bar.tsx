import type { JSX } from 'preact';
import { FLOORS, MOST_OIL, XP_A_LEVEL } from '../../../expedition/model/constants.js';
import type { ExpeditionView } from '../../../expedition/model/view.js';
import { Icon } from '../../art/icon.js';
import styles from './oil-bar.module.css';

/** Shows the oil that is left, the number of the floor, and the knights' level. */
export function OilBar({ view: { oil, floor, level, xp } }: { view: ExpeditionView }): JSX.Element {
  return (
    <p class={styles.oil} data-low={oil < 8 || undefined} style={{ '--share': oil / MOST_OIL }}>
      <Icon name="old-lantern" />
      <span class={styles.gauge}>
        <b>{oil}</b> of {MOST_OIL} oil
      </span>
      <span>{floor > FLOORS ? 'The lord' : `Floor ${floor}/${FLOORS}`}</span>
      <span>
        Level {level}, {xp % XP_A_LEVEL}/{XP_A_LEVEL} XP
      </span>
    </p>
  );
}
