import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { CampaignView } from '../../../games/knights/model/campaign-view.js';
import { Button } from '../../ui/buttons.js';
import { Portrait } from '../scene/portrait.js';
import { scout } from './band.js';
import styles from './calendar.module.css';

/** Draws the campaign's days as stones on a path. The path is lit as far as today, and the lord waits at its end. */
export function DayPath({ campaign: { day, days, lord } }: { campaign: CampaignView }): JSX.Element {
  return (
    <Button
      class={clsx('bare', styles.calendar)}
      label={`Day ${Math.min(day, days)} of ${days}. See the lord`}
      onClick={() => scout('The lord and his guards', [lord])}
    >
      {Array.from({ length: days }, (_, index) => (
        <i
          key={index}
          data-day={index + 1}
          class={clsx(index + 1 < day && styles.gone, index + 1 === day && styles.today)}
        />
      ))}
      {lord[0] && <Portrait of={lord[0]} lord class={styles.lord} />}
    </Button>
  );
}
