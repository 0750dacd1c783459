import './calendar.css';
import type { JSX } from 'preact';
import type { CampaignView } from '../../../games/knights/model/campaign-view.js';
import { Button } from '../../ui/buttons.js';
import { Portrait } from '../common/cards.js';
import { scout } from './band.js';

/** The days gone and the days to come, with the lord at their end. */
export function Calendar({ campaign: { day, days, lord } }: { campaign: CampaignView }): JSX.Element {
  return (
    <Button
      class="bare calendar"
      label={`Day ${Math.min(day, days)} of ${days}. See the lord`}
      onClick={() => scout('The lord and his guards', [lord])}
    >
      {Array.from({ length: days }, (_, index) => (
        <i key={index} data-day={index + 1} class={index + 1 < day ? 'gone' : index + 1 === day ? 'present' : ''} />
      ))}
      {lord[0] && <Portrait of={lord[0]} lord />}
    </Button>
  );
}
