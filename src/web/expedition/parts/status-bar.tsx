import type { JSX } from 'preact';
import { FLOORS, MOST_OIL, XP_A_LEVEL } from '../../../expedition/model/constants.js';
import type { ExpeditionView } from '../../../expedition/model/view.js';
import { Icon } from '../../art/icon.js';

/** The oil, the depth and the level. */
export function StatusBar({ view: { oil, floor, level, xp } }: { view: ExpeditionView }): JSX.Element {
  return (
    <p class={oil < 8 ? 'oil low' : 'oil'} style={{ '--share': oil / MOST_OIL }}>
      <Icon name="old-lantern" />
      <span class="gauge">
        <b>{oil}</b> of {MOST_OIL} oil
      </span>
      <span>{floor > FLOORS ? 'The lord' : `Floor ${floor}/${FLOORS}`}</span>
      <span>
        Level {level}, {xp % XP_A_LEVEL}/{XP_A_LEVEL} XP
      </span>
    </p>
  );
}
